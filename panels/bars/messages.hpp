#pragma once

#include "model/geometry/rect.hpp"
#include "panels/state/host.hpp"
#include "panels/state/notices.hpp"
#include "panels/state/recordings.hpp"

namespace tilescope {

/// The notice and the progress of a load, floating at the top right of `area`. They leave `keptClear` free at its left
/// if they can.
void drawMessages(Notices& notices, Recordings& recordings, Host& host, const Rect& area);

} // namespace tilescope
