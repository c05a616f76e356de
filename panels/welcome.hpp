#pragma once

#include "panels/view_actions.hpp"

namespace tilescope {

/// What the window shows until an export is open.
void drawWelcome(Workspace& workspace, const ActionHandler& perform);
/// The list of keys, with the version. Shown while `shown`.
void drawShortcutsDialog(const Workspace& workspace, bool& shown);

} // namespace tilescope
