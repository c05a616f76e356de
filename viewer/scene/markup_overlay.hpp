#pragma once

#include "model/scene/scene.hpp"
#include "viewer/paint/painter.hpp"

namespace tilescope {

/// The scene's outlines, probe, rulers and notes.
void drawMarkup(Painter& painter, const Scene& scene);

} // namespace tilescope
