#pragma once

#include "model/collision/world.hpp"

namespace tilescope {

/// A shape that is dragged over the map.
struct Probe {
    std::string name;
    /// In map pixels, around the point that is dragged.
    Polygon shape;
    /// Nothing for a plain box, which everything blocks.
    std::optional<std::size_t> group;
};

Probe boxProbe(Vec2 size);
/// A probe for each character and each collider of an entity definition.
std::vector<Probe> probesFor(const Project& project, const Map& map);

/// The one that the scene's markup asks for.
Probe probeOf(const Scene& scene);
/// From the point that is dragged to the bottom centre.
inline Vec2 feetOf(const Probe& probe) {
    return {0, boundsOf(probe.shape).max.y};
}

struct Overlap {
    ColliderRef collider;
    /// The shortest move that frees the probe from this collider alone. Its length is the depth.
    Vec2 push{0, 0};
    bool blocks = true;
};

/// Deepest first.
std::vector<Overlap> overlapsOf(const CollisionWorld& world, const Probe& probe, Vec2 position);

} // namespace tilescope
