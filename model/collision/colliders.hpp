#pragma once

#include "model/inspect/item.hpp"

#include <functional>

namespace tilescope {

/// A collider of the map, a tile or an entity, and where it is.
struct PlacedCollider {
    ColliderRef ref;
    const Collider* collider = nullptr;
    /// From the collider's points to the map, the layer's shift included.
    Transform place;

    Polygon points() const { return transformed(collider->points, place); }
    Rect bounds() const { return place(boundsOf(collider->points)); }
};

const Collider& colliderOf(const Project& project, const ColliderRef& ref);
/// How many colliders the ref's owner has.
std::size_t colliderCount(const Project& project, const ColliderRef& ref);
PlacedCollider placeCollider(const Scene& scene, const ColliderRef& ref);

using ColliderVisitor = std::function<void(const PlacedCollider&)>;

// Each visits the colliders that may meet `area`. Hidden layers count; those with collision turned off do not.
void forEachGridCollider(const Scene& scene, std::size_t layer, const Rect& area, const ColliderVisitor& visit);
/// Those of free tiles, entities and the map itself.
void forEachLooseCollider(const Scene& scene, const Rect& area, const ColliderVisitor& visit);
void forEachCollider(const Scene& scene, const Rect& area, const ColliderVisitor& visit);

/// Those that do meet `area`. Identical tiles stacked in a cell count once, as in the runtime.
std::vector<PlacedCollider> collidersIn(const Scene& scene, const Rect& area);

} // namespace tilescope
