#pragma once

#include "model/geometry/rect.hpp"
#include "panels/state/host.hpp"
#include "panels/state/notices.hpp"
#include "panels/state/recordings.hpp"

namespace tilescope {

/// The notice, and the progress of a load, a recording or a report, floating at the top right of `area`.
void drawMessages(Notices& notices, Recordings& recordings, Host& host, const Rect& area);

} // namespace tilescope
