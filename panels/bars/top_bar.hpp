#pragma once

#include "panels/state/actions.hpp"
#include "panels/state/host.hpp"
#include "panels/state/preferences.hpp"
#include "panels/tools/toolbox.hpp"

namespace tilescope {

/// The menus, the map chooser, the tools and the zoom. Leaves the cursor at the end of its line.
void drawTopBar(const OpenDocument& document, MapView& view, Toolbox& tools, Preferences& preferences, Host& host,
                Actions& actions);

} // namespace tilescope
