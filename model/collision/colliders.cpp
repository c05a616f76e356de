#include "model/collision/colliders.hpp"

#include "model/base/overloaded.hpp"

#include <set>

namespace tilescope {
namespace {

std::span<const Collider> collidersOf(const Project& project, EntityRef entity) {
    const EntityDefinition* definition = project.definitionOf(project.maps[entity.map].entities[entity.entity]);
    return definition != nullptr ? std::span(definition->colliders) : std::span<const Collider>{};
}

template <class Owner>
void visitAll(const Scene& scene, const Owner& owner, const ColliderVisitor& visit) {
    for (ColliderRef ref{owner}; ref.collider < colliderCount(*scene.project, ref); ++ref.collider)
        visit(placeCollider(scene, ref));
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

PlacedCollider placeCollider(const Scene& scene, const ColliderRef& ref) {
    const Map& map = scene.map();
    const Transform place = match(
        ref.owner, [&](MapRef) { return Transform::translation(scene.shiftOf(map.colliders[ref.collider].layer)); },
        [&](const TileRef& tile) {
            return tileColliderPlacement(map.tileKinds[tile.spot.kind], tile.spot.corner + scene.shiftOf(tile.layer));
        },
        [&](EntityRef entity) {
            const Entity& placed = map.entities[entity.entity];
            return Transform::translation(scene.shiftOf(placed.layer)) * placed.pose.transform();
        });
    return {ref, &colliderOf(*scene.project, ref), place};
}

void forEachGridCollider(const Scene& scene, std::size_t layer, const Rect& area, const ColliderVisitor& visit) {
    const Layer& tiles = scene.map().layers[layer];
    if (tiles.collides)
        tiles.grid.forEach(cellsReaching(tiles, area.moved(-scene.shiftOf(layer)), tiles.index.colliderReach),
                           [&](Cell cell, KindIndex kind) {
                               visitAll(scene, TileRef{scene.mapIndex, layer, gridSpot(tiles, cell, kind)}, visit);
                           });
}

void forEachLooseCollider(const Scene& scene, const Rect& area, const ColliderVisitor& visit) {
    const Map& map = scene.map();
    const auto visitMapColliders = [&](std::optional<std::size_t> layer) {
        for (const std::size_t index : map.colliderIndex.meeting(area.moved(-scene.shiftOf(layer))))
            if (map.colliders[index].layer == layer)
                visit(placeCollider(scene, {MapRef{scene.mapIndex}, index}));
    };
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        const Layer& layer = map.layers[index];
        if (!layer.collides)
            continue;
        const Rect local = area.moved(-scene.shiftOf(index));
        for (const std::size_t tile : layer.index.freeTiles.meeting(local))
            visitAll(scene, TileRef{scene.mapIndex, index, freeSpot(layer, tile)}, visit);
        for (const std::size_t entity : entitiesIn(scene, layer, local))
            visitAll(scene, EntityRef{scene.mapIndex, entity}, visit);
        visitMapColliders(index);
    }
    visitMapColliders(std::nullopt);
}

void forEachCollider(const Scene& scene, const Rect& area, const ColliderVisitor& visit) {
    for (std::size_t layer = 0; layer < scene.map().layers.size(); ++layer)
        forEachGridCollider(scene, layer, area, visit);
    forEachLooseCollider(scene, area, visit);
}

std::vector<PlacedCollider> collidersIn(const Scene& scene, const Rect& area) {
    std::vector<PlacedCollider> found;
    std::set<std::tuple<const Collider*, double, double, Flip>> tiles;
    forEachCollider(scene, area, [&](const PlacedCollider& placed) {
        if (!placed.bounds().meets(area))
            return;
        const auto* tile = std::get_if<TileRef>(&placed.ref.owner);
        if (tile == nullptr || tiles
                                   .emplace(placed.collider, placed.place.origin.x, placed.place.origin.y,
                                            kindOf(*scene.project, *tile).flip)
                                   .second)
            found.push_back(placed);
    });
    return found;
}

} // namespace tilescope
