#pragma once

#include "panels/state/map_view.hpp"

namespace tilescope {

/// In font heights.
constexpr double legendWidth = 13;

/// While colliders show: their colours, a switch for each group, and whom they are viewed as.
void drawLegend(const OpenDocument& document, MapView& view);

} // namespace tilescope
