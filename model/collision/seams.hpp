#pragma once

#include "model/collision/world.hpp"

namespace tilescope {

enum class Facing { Up, Left, Right };

/// Where the floors, or the walls, of two shapes almost meet.
struct Seam {
    Facing facing = Facing::Up;
    /// Left to right along a floor, and downward along a wall.
    ColliderRef first, second;
    /// The corner that sticks out.
    Vec2 at{0, 0};
    /// In pixels: how far `second` sticks out past `first`, or the reverse if negative; and how far apart they end.
    double step = 0, gap = 0;
};

/// Visits the seams of the ground within `area` that are open to the air. A step is over 0.01 px, and up to 1 px or an
/// eighth of a cell, whichever is more. A gap is up to 1 px, and only one in a floor counts by itself.
void forEachSeam(const CollisionWorld& world, const Rect& area, const std::function<void(const Seam&)>& visit);

} // namespace tilescope
