#pragma once

#include "model/scene/scene.hpp"
#include "viewer/paint/painter.hpp"
#include "viewer/scene/tags.hpp"

namespace tilescope {

/// Draws the scene's outlines, probe and rulers, and the arrows of `notes`. Returns their texts, which are to be drawn
/// over all of those. `ground` is as for `Tags`.
Tags drawMarkLines(Painter& painter, const Scene& scene, std::span<const Markup::Note> notes, const Rect& ground);

} // namespace tilescope
