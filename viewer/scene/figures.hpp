#pragma once

#include "model/project/figure.hpp"
#include "viewer/paint/painter.hpp"

namespace tilescope {

/// The art of a figure that has some, with the entity at `position`. The editor's coloured box goes under it if asked
/// for.
void drawFigureArt(Painter& painter, const Figure& figure, Vec2 position, Ink ink, bool withBox);
/// What the points overlay shows of a figure: its shape, or the line around its art, and its routes.
/// `place` takes the entity's pixels to the map.
void drawFigure(Painter& painter, const Figure& figure, const Transform& place);

} // namespace tilescope
