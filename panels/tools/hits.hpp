#pragma once

#include "model/inspect/pick.hpp"
#include "panels/state/map_view.hpp"
#include "panels/ui/preview.hpp"

namespace tilescope {

/// What a click at this point of the map can mean, the front one first.
inline std::vector<Item> hitsAt(const MapView& view, Vec2 point) {
    constexpr double reachUnits = 7; // of points and paths
    return pickVisible(view.scene, point, ui::viewportOf(view.camera()).units(reachUnits));
}

} // namespace tilescope
