#pragma once

#include "model/scene/scene.hpp"
#include "viewer/scene/motif.hpp"

namespace tilescope {

/// Draws grid layers whose tiles are so small and so many that a quad for each would cost more than its pixels do.
/// It copies a stamp into the painter's raster for each cell. Below a pixel a cell it averages them into blocks,
/// which are kept in the painter's atlas.
class Mosaic {
public:
    /// Whether cells are too small on the target for any detail.
    static bool isDistant(Vec2 cellSize, const Viewport& viewport);
    /// `reach` is one of the layer index's. The answer is the same wherever the view is scrolled to.
    static bool suits(const Scene& scene, const Layer& layer, const Rect& reach, const Viewport& viewport);

    void draw(Painter& painter, const Scene& scene, std::size_t layer, const Rect& reach, const Motif& motif);

private:
    StampStore stamps_;
};

} // namespace tilescope
