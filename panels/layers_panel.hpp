#pragma once

#include "panels/state/workspace.hpp"

namespace tilescope {

/// The map's layers, front first, with a switch and a solo button each.
void drawLayersPanel(Workspace& workspace);

} // namespace tilescope
