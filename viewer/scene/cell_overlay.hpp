#pragma once

#include "model/scene/scene.hpp"
#include "viewer/paint/painter.hpp"

namespace tilescope {

/// Tints the cells of the layers that are shown with their types' colours.
void drawCells(Painter& painter, const Scene& scene);

} // namespace tilescope
