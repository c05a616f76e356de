#pragma once

#include "panels/state/workspace.hpp"

namespace tilescope {

/// While colliders show: their colours, a switch for each group, and whom they are viewed as.
void drawLegend(Workspace& workspace);

} // namespace tilescope
