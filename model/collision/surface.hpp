#pragma once

#include "model/geometry/polygon.hpp"

#include <numbers>

// What counts as a floor, for the checks, the overlays and a moving character alike.

namespace tilescope {

/// The runtime's default, in degrees.
constexpr double steepestFloor = 60;

/// Whether a character can stand on an edge with this outward normal.
inline bool isFloor(Vec2 normal, double steepestDegrees = steepestFloor) {
    return -normal.y >= std::cos(steepestDegrees * std::numbers::pi / 180);
}

/// Too steep to be a floor, or a ceiling.
inline bool isWall(Vec2 normal) {
    return !isFloor(normal) && !isFloor(-normal);
}

/// The edges of a shape that are floors.
inline std::vector<Edge> floorsOf(const Polygon& shape) {
    std::vector<Edge> edges = edgesOf(shape);
    std::erase_if(edges, [](const Edge& edge) { return !isFloor(edge.normal); });
    return edges;
}

} // namespace tilescope
