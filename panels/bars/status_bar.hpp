#pragma once

#include "panels/state/actions.hpp"
#include "panels/state/clock.hpp"
#include "panels/state/map_view.hpp"

namespace tilescope {

/// The clock, and what is under the pointer.
void drawStatusBar(const OpenDocument& document, const MapView& view, Clock& clock, Actions& actions);

} // namespace tilescope
