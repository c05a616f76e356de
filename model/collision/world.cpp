#include "model/collision/world.hpp"

#include "model/base/overloaded.hpp"

#include <cassert>
#include <set>
#include <tuple>

namespace tilescope {
namespace {

std::span<const Collider> collidersOf(const Project& project, EntityRef entity) {
    const EntityDefinition* definition = project.definitionOf(project.maps[entity.map].entities[entity.entity]);
    return definition != nullptr ? std::span(definition->colliders) : std::span<const Collider>{};
}

} // namespace

const Collider& colliderOf(const Project& project, const ColliderRef& ref) {
    return *match(
        ref.owner, [&](MapRef map) { return &project.maps[map.map].colliders[ref.collider].collider; },
        [&](const TileRef& tile) { return &kindOf(project, tile).colliders()[ref.collider]; },
        [&](EntityRef entity) { return &collidersOf(project, entity)[ref.collider]; });
}

std::size_t colliderCount(const Project& project, const ColliderRef& ref) {
    return match(
        ref.owner, [&](MapRef map) { return project.maps[map.map].colliders.size(); },
        [&](const TileRef& tile) { return kindOf(project, tile).colliders().size(); },
        [&](EntityRef entity) { return collidersOf(project, entity).size(); });
}

CollisionWorld::CollisionWorld(const Project& project, std::size_t map, std::optional<Vec2> camera)
    : project_(&project), map_(map), camera_(camera) {
    assert(map < project.maps.size());
}

PlacedCollider CollisionWorld::place(const ColliderRef& ref) const {
    assert(match(ref.owner, [&](const auto& owner) { return owner.map == map_; }));
    const Transform placement = match(
        ref.owner, [&](MapRef) { return Transform::translation(shiftOf(map().colliders[ref.collider].layer)); },
        [&](const TileRef& tile) {
            return tileColliderPlacement(map().tileKinds[tile.spot.kind], tile.spot.corner + shiftOf(tile.layer));
        },
        [&](EntityRef entity) {
            const Entity& placed = map().entities[entity.entity];
            return Transform::translation(shiftOf(placed.layer)) * placed.pose.transform();
        });
    return {ref, &colliderOf(*project_, ref), placement};
}

void CollisionWorld::visitAll(ColliderRef first, const Visitor& visit) const {
    for (ColliderRef ref = first; ref.collider < colliderCount(*project_, ref); ++ref.collider)
        visit(place(ref));
}

std::vector<std::uint32_t> CollisionWorld::layersIn(const Rect& area) const {
    return map().solidLayers.meeting(camera_ ? Rect::everywhere() : area); // the index knows no parallax
}

void CollisionWorld::forEachInGrid(std::size_t layer, const Rect& area, const Visitor& visit) const {
    const Layer& tiles = map().layers[layer];
    if (tiles.collides)
        tiles.grid.forEach(
            slotsReaching(tiles, area.moved(-shiftOf(layer)), tiles.index.colliderReach),
            [&](Cell slot, KindIndex kind) { visitAll({TileRef{map_, layer, gridSpot(tiles, slot, kind)}}, visit); });
}

void CollisionWorld::forEachLoose(const Rect& area, const Visitor& visit) const {
    const auto visitMapColliders = [&](std::optional<std::size_t> layer) {
        for (const std::size_t index : map().colliderIndex.meeting(area.moved(-shiftOf(layer))))
            if (map().colliders[index].layer == layer)
                visit(place({MapRef{map_}, index}));
    };
    for (const std::size_t index : layersIn(area)) {
        const Layer& layer = map().layers[index];
        const Rect local = area.moved(-shiftOf(index));
        for (const std::size_t tile : layer.index.freeTiles.meeting(local))
            visitAll({TileRef{map_, index, freeSpot(layer, tile)}}, visit);
        if (layer.index.entitiesCollide)
            for (const std::size_t position : layer.index.entities.meeting(local))
                visitAll({EntityRef{map_, layer.index.drawOrder[position]}}, visit);
        visitMapColliders(index);
    }
    visitMapColliders(std::nullopt);
}

void CollisionWorld::forEach(const Rect& area, const Visitor& visit) const {
    for (const std::size_t layer : layersIn(area))
        forEachInGrid(layer, area, visit);
    forEachLoose(area, visit);
}

std::vector<PlacedCollider> CollisionWorld::meeting(const Rect& area) const {
    std::vector<PlacedCollider> found;
    std::set<std::tuple<const Collider*, double, double, Flip>> tiles;
    const auto isCopy = [&](const PlacedCollider& placed) {
        const Vec2 origin = placed.place.origin;
        return placed.tile() != nullptr &&
               !tiles.emplace(placed.collider, origin.x, origin.y, kindOf(*project_, *placed.tile()).flip).second;
    };
    forEach(area, [&](const PlacedCollider& placed) {
        // The map's own may be long, and have been found by their bounds already.
        if (std::holds_alternative<MapRef>(placed.ref.owner) || (placed.bounds().meets(area) && !isCopy(placed)))
            found.push_back(placed);
    });
    return found;
}

} // namespace tilescope
