#pragma once

#include "panels/state/actions.hpp"
#include "panels/state/host.hpp"
#include "panels/state/preferences.hpp"
#include "panels/tools/toolbox.hpp"

namespace tilescope {

/// What the window shows until an export is open.
void drawWelcome(const Preferences& preferences, Host& host, Actions& actions);
/// The list of keys, with the version. Shown while `shown`.
void drawShortcutsDialog(const Toolbox& tools, const Host& host, bool& shown);

} // namespace tilescope
