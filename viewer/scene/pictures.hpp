#pragma once

#include "model/scene/scene.hpp"
#include "viewer/paint/painter.hpp"

namespace tilescope {

// Pictures that are stretched or repeated over an area.

void drawPicture(Painter& painter, const Scene& scene, const Picture& picture, Vec2 shift, Ink ink);
void drawBoxArt(Painter& painter, const BoxArt& art, const Rect& box, Ink ink = {});
/// The map's own background colour and picture. In a world, or if the map has a surround, the colour fills only its
/// frame.
void drawBackground(Painter& painter, const Scene& scene);

} // namespace tilescope
