#include "model/load/indexing.hpp"

#include "model/scene/patches.hpp"
#include "model/scene/placement.hpp"

namespace tilescope {
namespace {

struct KindExtent {
    Rect art, colliders;
    bool drawable = false, distorted = false;
};

/// Whether the tile's pixels are not simply those of the map, moved by whole ones.
bool isDistorted(const TileKind& kind) {
    return kind.fit != Transform::translation(floored(kind.fit.origin));
}

std::vector<KindExtent> extentsOf(const Map& map) {
    std::vector<KindExtent> extents;
    extents.reserve(map.tileKinds.size());
    for (const TileKind& kind : map.tileKinds)
        extents.push_back(
            {tileBounds(kind, {0, 0}), tileColliderBounds(kind), kind.look.drawable(), isDistorted(kind)});
    return extents;
}

void indexTiles(Map& map, Layer& layer, std::span<const KindExtent> extents) {
    LayerIndex& index = layer.index;
    const auto count = [&](KindIndex kind, Vec2 corner) {
        map.tileKinds.countUse(kind);
        index.animated = index.animated || map.tileKinds[kind].look.clip;
        index.hasBrokenTiles = index.hasBrokenTiles || !extents[kind].drawable;
        index.extent.include(extents[kind].art.moved(corner));
        if (extents[kind].drawable)
            index.bounds.include(extents[kind].art.moved(corner));
    };
    const Vec2 pitch = layer.lattice.pitch();
    std::vector<bool> seen(extents.size());
    layer.grid.forEachInAnyOrder(CellRange::all(), [&](Cell slot, KindIndex kind) {
        count(kind, Vec2(slot) * pitch);
        if (seen[kind])
            return;
        seen[kind] = true;
        index.artReach.include(extents[kind].art);
        index.artReach.include(layer.lattice.isRectangular() ? Rect::around({0, 0}, 0)
                                                             : Rect{{0, 0}, layer.lattice.cellSize});
        index.colliderReach.include(extents[kind].colliders);
        index.hasDistortedTiles = index.hasDistortedTiles || extents[kind].distorted;
    });

    std::vector<Rect> reaches;
    for (const FreeTile& tile : layer.freeTiles) {
        count(tile.kind, tile.corner);
        Rect reach = extents[tile.kind].art;
        reach.include(extents[tile.kind].colliders);
        reaches.push_back(reach.moved(tile.corner));
    }
    index.freeTiles = RectIndex(reaches);
    if (layer.clip) {
        const Rect shown = index.bounds.clipped(*layer.clip);
        index.bounds = shown.empty() ? Rect{} : shown;
    }
}

/// Takes in what an entity's own figure draws. `reach` comes as the entity's box.
void indexFigure(const Entity& entity, Rect& reach, LayerIndex& index) {
    const Figure& figure = *entity.figure;
    const Rect art = figure.art ? artBounds(*figure.art, reach) : Rect{};
    if (entity.visible)
        index.bounds.include(figure.lettering ? reach : art);
    reach.include(art);
    for (const Route& route : figure.routes)
        reach.include(boundsOf(route.points).moved(entity.pose.position));
}

void indexEntities(const Project& project, const Map& map, Layer& layer) {
    LayerIndex& index = layer.index;
    std::ranges::stable_sort(index.drawOrder, {}, [&](std::size_t entity) {
        return std::pair(map.entities[entity].zIndex, layer.sortsByY ? map.entities[entity].depth() : 0.0);
    });
    std::vector<Rect> reaches;
    reaches.reserve(index.drawOrder.size());
    for (const std::size_t position : index.drawOrder) {
        const Entity& entity = map.entities[position];
        Rect& reach = reaches.emplace_back(entityBounds(project, entity));
        index.extent.include(reach);
        index.hasHiddenEntities = index.hasHiddenEntities || !entity.visible;
        if (entity.figure)
            indexFigure(entity, reach, index);
        const EntityDefinition* definition = project.definitionOf(entity);
        if (definition == nullptr)
            continue;
        const Transform place = entity.pose.transform();
        for (const Sprite& sprite : definition->sprites) {
            const Rect drawn = (place * sprite.transform())(lookBounds(sprite.look));
            reach.include(drawn);
            index.animated = index.animated || sprite.look.clip;
            if (sprite.look.drawable() && entity.visible)
                index.bounds.include(drawn);
        }
        for (const Collider& collider : definition->colliders)
            reach.include(place(boundsOf(collider.points)));
        index.entitiesCollide = index.entitiesCollide || !definition->colliders.empty();
    }
    index.entities = RectIndex(reaches);
}

RectIndex indexSolidLayers(const Map& map) {
    std::vector<Rect> solid(map.layers.size());
    for (const MapCollider& placed : map.colliders)
        if (placed.layer)
            solid[*placed.layer].include(boundsOf(placed.collider.points));
    for (std::size_t position = 0; position < solid.size(); ++position) {
        const Layer& layer = map.layers[position];
        const LayerIndex& index = layer.index;
        if (!index.colliderReach.empty())
            solid[position].include(
                Rect{index.extent.min + index.colliderReach.min, index.extent.max + index.colliderReach.max});
        solid[position].include(index.freeTiles.bounds());
        if (index.entitiesCollide)
            solid[position].include(index.entities.bounds());
        solid[position] = layer.collides ? solid[position].moved(layer.offset) : Rect{};
    }
    return RectIndex(solid);
}

void indexMap(const Project& project, Map& map) {
    for (std::size_t entity = 0; entity < map.entities.size(); ++entity)
        if (const auto layer = map.entities[entity].layer)
            map.layers[*layer].index.drawOrder.push_back(entity);

    const std::vector<KindExtent> extents = extentsOf(map);
    for (Layer& layer : map.layers) {
        indexTiles(map, layer, extents);
        indexEntities(project, map, layer);
        for (const Picture& picture : layer.pictures) {
            const Rect area = picture.areaIn(map.frame.moved(-layer.offset));
            layer.index.extent.include(area);
            if (picture.image != nullptr)
                layer.index.bounds.include(area);
        }
        layer.index.extent.include(layer.index.bounds);
        if (layer.cellCount() > 0)
            layer.index.extent.include(layer.cellArea());
    }
    std::vector<Rect> colliders;
    colliders.reserve(map.colliders.size());
    for (const MapCollider& placed : map.colliders)
        colliders.push_back(boundsOf(placed.collider.points));
    map.colliderIndex = RectIndex(colliders);
    map.solidLayers = indexSolidLayers(map);
}

void indexRefTargets(Project& project) {
    using enum RefTarget::Kind;
    const auto add = [&](const Id& id, RefTarget target) {
        if (!id.empty())
            project.refTargets.emplace(id, target);
    };
    for (std::size_t m = 0; m < project.maps.size(); ++m) {
        const auto& map = project.maps[m];
        if (map.entityIds == IdScope::Layer)
            continue;
        add(map.id, {Map, m, m});
        for (std::size_t i = 0; i < map.entities.size(); ++i)
            add(map.entities[i].id, {Entity, m, i});
        for (std::size_t i = 0; i < map.points.size(); ++i)
            add(map.points[i].id, {Point, m, i});
        for (std::size_t i = 0; i < map.colliders.size(); ++i)
            add(map.colliders[i].collider.id, {Collider, m, i});
    }
    for (std::size_t i = 0; i < project.definitions.size(); ++i)
        add(project.definitions[i].id, {Definition, 0, i});
}

} // namespace

void indexProject(Project& project) {
    for (Map& map : project.maps)
        indexMap(project, map);
    indexRefTargets(project);
}

} // namespace tilescope
