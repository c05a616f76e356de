#pragma once

#include "panels/state/map_view.hpp"

namespace tilescope {

/// What it needs, in window coordinates; 0 while no colliders show.
double legendHeight(const OpenDocument& document, const MapView& view);

/// While colliders show: their colours, a switch for each group, and whom they are viewed as.
void drawLegend(const OpenDocument& document, MapView& view);

} // namespace tilescope
