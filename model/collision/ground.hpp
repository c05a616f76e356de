#pragma once

#include "model/collision/world.hpp"

// The ground as a character meets it: one contour, and the tiny faults between its tiles.
namespace tilescope {

/// The edges, within `area`, of the union of the ground's solid colliders for which `counts` holds.
std::vector<Edge> solidOutline(const CollisionWorld& world, const Rect& area,
                               const std::function<bool(const Collider&)>& counts);

/// Where the floors of two neighbouring tiles almost meet.
struct Seam {
    TileRef left, right;
    Vec2 at{0, 0};
    /// In pixels. At least one is over 0.01, and neither is over 1.
    double step = 0, gap = 0;
};

/// Visits the seams of the tiles in `area` that are open to the sky and that no other collider bridges.
void forEachSeam(const CollisionWorld& world, const Rect& area, const std::function<void(const Seam&)>& visit);

} // namespace tilescope
