#pragma once

#include "panels/state/map_view.hpp"
#include "panels/state/navigator.hpp"
#include "panels/state/rules_session.hpp"

namespace tilescope {

/// The map's layers, front first, with a switch and a solo button each.
void drawLayersPanel(const OpenDocument& document, MapView& view, Navigator& navigator, RulesSession& rules);

} // namespace tilescope
