#pragma once

#include "model/scene/scene.hpp"
#include "viewer/paint/painter.hpp"

namespace tilescope {

enum class LayerAspect { Art, Colliders };

/// Calls `draw` for each layer that has this aspect to show, in order. But where the window looks from afar at a great
/// many tiles, the longest run of layers that are the same in every frame is drawn once, and kept as one picture.
/// `style` stands for all that `draw` depends on, other than the layer.
void drawLayersKeepingStill(Painter& painter, const Scene& scene, LayerAspect aspect, std::uint64_t style,
                            const std::function<void(std::size_t layer)>& draw);

} // namespace tilescope
