#pragma once

#include "model/collision/world.hpp"

// The ground as a character meets it: one contour, and the tiny faults between its tiles.
namespace tilescope {

/// The edges, within `area`, of the union of the ground's solid colliders for which `counts` holds.
std::vector<Edge> solidOutline(const CollisionWorld& world, const Rect& area,
                               const std::function<bool(const Collider&)>& counts);

} // namespace tilescope
