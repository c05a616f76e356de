#pragma once

#include "panels/state/workspace.hpp"

namespace tilescope {

/// In font heights.
constexpr double legendWidth = 13;

/// While colliders show: their colours, a switch for each group, and whom they are viewed as.
void drawLegend(Workspace& workspace);

} // namespace tilescope
