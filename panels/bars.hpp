#pragma once

#include "panels/view_actions.hpp"

namespace tilescope {

/// The menus, the map chooser, the tools and the zoom. Leaves the cursor at the end of its line.
void drawTopBar(Workspace& workspace, const ActionHandler& perform);
/// The clock, and what is under the pointer.
void drawStatusBar(Workspace& workspace);
/// The notice and the progress of a load, floating at the top of `area`.
void drawMessages(Workspace& workspace, const Rect& area);

} // namespace tilescope
