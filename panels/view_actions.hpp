#pragma once

#include "panels/state/actions.hpp"
#include "panels/workspace.hpp"

namespace tilescope {

bool isAvailable(const Workspace& workspace, Action action);
/// Carries out an action that needs no panel or dialog. It must be available.
void performOn(Workspace& workspace, Action action);

} // namespace tilescope
