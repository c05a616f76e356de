#pragma once

#include "panels/state/map_view.hpp"
#include "panels/tools/pen.hpp"

namespace tilescope {

/// Outlines the maps of the world that is shown, and names those that are large enough on screen.
void drawMapFrames(const MapView& view, const Pen& pen);
/// A button for each depth, if the map's world has several.
void drawDepths(MapView& view);

} // namespace tilescope
