#pragma once

#include "model/scene/scene.hpp"
#include "viewer/paint/painter.hpp"

// The overlays that need no cache. Each draws the same pixels however a picture is cut into parts.
namespace tilescope {

/// Lines every `cellSize` from `origin`, within `area`. They fade out as they crowd together.
void drawLattice(Painter& painter, Vec2 origin, Vec2 cellSize, const Rect& area, Color color);
void drawCross(Painter& painter, Vec2 centre, Color color);

void drawGrid(Painter& painter, const Scene& scene);
void drawChunks(Painter& painter, const Scene& scene);
void drawBounds(Painter& painter, const Scene& scene);
void drawPoints(Painter& painter, const Scene& scene);
void drawNodes(Painter& painter, const Scene& scene);

} // namespace tilescope
