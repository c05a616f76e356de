#pragma once

#include "model/collision/colliders.hpp"

namespace tilescope {

/// A shape that is dragged over the map.
struct Probe {
    std::string name;
    /// In map pixels, around the point that is dragged.
    Polygon shape;
    /// Nothing for a plain box, which everything blocks unless the scene is viewed as a group.
    std::optional<std::size_t> group;
};

Probe boxProbe(Vec2 size);
/// A probe for each character and each collider of an entity definition.
std::vector<Probe> probesFor(const Project& project, const Map& map);

struct Overlap {
    ColliderRef collider;
    /// The shortest move that frees the probe from this collider alone. Its length is the depth.
    Vec2 push{0, 0};
    bool blocks = true;
    std::string reason;
};

/// Deepest first.
std::vector<Overlap> overlapsOf(const Scene& scene, const Probe& probe, Vec2 position);

} // namespace tilescope
