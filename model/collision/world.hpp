#pragma once

#include "model/scene/scene.hpp"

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
    /// Null unless a tile has it.
    const TileRef* tile() const { return std::get_if<TileRef>(&ref.owner); }
    /// Entities are no part of the ground, since a game moves them.
    bool isGround() const { return !std::holds_alternative<EntityRef>(ref.owner); }
};

const Collider& colliderOf(const Project& project, const ColliderRef& ref);
/// How many colliders the ref's owner has.
std::size_t colliderCount(const Project& project, const ColliderRef& ref);

/// The shapes of one map. Hidden layers count; those with collision turned off do not.
///
/// It is immutable and costs nothing to make: queries go through the indices that were built with the project, in time
/// that follows the size of the answer. The project must outlive it.
class CollisionWorld {
public:
    using Visitor = std::function<void(const PlacedCollider&)>;

    /// `camera` is the view centre that parallax is measured from.
    CollisionWorld(const Project& project, std::size_t map, std::optional<Vec2> camera = std::nullopt);
    /// With each shape where the scene draws its art.
    explicit CollisionWorld(const Scene& scene)
        : CollisionWorld(*scene.project, scene.mapIndex, scene.presentation.camera) {}

    const Project& project() const { return *project_; }
    std::size_t mapIndex() const { return map_; }
    const Map& map() const { return project_->maps[map_]; }
    Vec2 shiftOf(std::optional<std::size_t> layer) const { return layerShift(map(), layer, camera_); }

    /// The ref must be to this map.
    PlacedCollider place(const ColliderRef& ref) const;

    // Each visits the colliders that may meet `area`.
    void forEach(const Rect& area, const Visitor& visit) const;
    void forEachInGrid(std::size_t layer, const Rect& area, const Visitor& visit) const;
    /// Those of free tiles, entities and the map itself.
    void forEachLoose(const Rect& area, const Visitor& visit) const;

    /// Those whose bounds do meet `area`. Identical tiles stacked in a cell count once, as in the runtime.
    std::vector<PlacedCollider> meeting(const Rect& area) const;

private:
    /// Back to front: those that may have a collider in `area`.
    std::vector<std::uint32_t> layersIn(const Rect& area) const;
    void visitAll(ColliderRef first, const Visitor& visit) const;

    const Project* project_;
    std::size_t map_;
    std::optional<Vec2> camera_;
};

} // namespace tilescope
