#pragma once

#include "panels/actions.hpp"
#include "panels/state/workspace.hpp"

namespace tilescope {

using ActionHandler = std::function<void(Action)>;

bool isAvailable(const Workspace& workspace, Action action);
/// The action that switches an overlay, if it has one.
std::optional<Action> actionFor(Overlay overlay);
/// Carries out an action that needs no panel or dialog. It must be available.
void performOn(Workspace& workspace, Action action);

} // namespace tilescope
