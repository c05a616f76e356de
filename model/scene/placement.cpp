#include "model/scene/placement.hpp"

#include "model/base/lookup.hpp"
#include "model/base/overloaded.hpp"

namespace tilescope {
Place placeOf(const Project& project, const TileRef& tile) {
    return {tile.map, tile.spot.corner + layerShift(project.maps[tile.map], tile.layer)};
}

Place placeOf(const Project& project, const CellRef& cell) {
    const Layer& layer = project.maps[cell.map].layers[cell.layer];
    return {cell.map, layer.lattice.cornerOf(cell.cell) + layer.offset};
}

Place placeOf(const Project& project, EntityRef entity) {
    const Map& map = project.maps[entity.map];
    const Entity& placed = map.entities[entity.entity];
    return {entity.map, placed.pose.position + layerShift(map, placed.layer)};
}

Place placeOf(const Project& project, PointRef point) {
    return {point.map, project.maps[point.map].points[point.point].position};
}

Place placeOf(const Project& project, NodeRef node) {
    return {node.map, project.maps[node.map].nodes[node.node].area.min};
}

Place placeOf(const Project& project, const ColliderRef& collider) {
    return match(
        collider.owner,
        [&](MapRef owner) {
            const Map& map = project.maps[owner.map];
            const MapCollider& placed = map.colliders[collider.collider];
            const Polygon& points = placed.collider.points;
            return Place{owner.map, (points.empty() ? Vec2{0, 0} : points.front()) + layerShift(map, placed.layer)};
        },
        [&](const auto& owner) { return placeOf(project, owner); });
}

Polygon tileShape(const Map& map, const Layer& layer, const TileSpot& spot) {
    return spot.free || layer.lattice.isRectangular() ? corners(tileBounds(map.tileKinds[spot.kind], spot.corner))
                                                      : layer.lattice.outlineOf(spot.cell);
}

bool tileHolds(const Map& map, const Layer& layer, const TileSpot& spot, Vec2 point) {
    if (layer.clip && !layer.clip->contains(point))
        return false;
    return spot.free || layer.lattice.isRectangular()
               ? tileBounds(map.tileKinds[spot.kind], spot.corner).contains(point)
               : layer.lattice.cellAt(point) == spot.cell;
}

Rect tileColliderBounds(const TileKind& kind) {
    Rect bounds;
    for (const Collider& collider : kind.colliders())
        bounds.include(tileColliderPlacement(kind, {0, 0})(boundsOf(collider.points)));
    return bounds;
}

Rect lookBounds(const Look& look) {
    Rect bounds = Rect::at({0, 0}, look.size);
    if (look.clip)
        for (const Track& track : look.clip->tracks)
            for (const Key& key : track.keys)
                if (key.piece.drawable())
                    bounds.include(piecePlacement(*look.clip, key)(Rect::at({0, 0}, key.piece.rect.size())));
    return bounds;
}

std::vector<Polygon> entityShapes(const Project& project, const Entity& entity) {
    if (entity.figure && !entity.figure->outline.empty())
        return {transformed(entity.figure->outline, entity.pose.transform())};
    std::vector<Polygon> shapes;
    const auto add = [&](const Polygon& shape, const Transform& place) {
        if (Polygon placed = transformed(shape, place); signedArea(placed) != 0)
            shapes.push_back(std::move(placed));
    };
    if (const EntityDefinition* definition = project.definitionOf(entity)) {
        const Transform place = entity.pose.transform();
        for (const Sprite& sprite : definition->sprites)
            add(corners(Rect::at({0, 0}, sprite.look.size)), place * sprite.transform());
        if (shapes.empty())
            for (const Collider& collider : definition->colliders)
                add(collider.points, place);
    }
    if (shapes.empty())
        shapes.push_back(corners(Rect::around(entity.pose.position, pointReach)));
    return shapes;
}

Rect entityBounds(const Project& project, const Entity& entity) {
    Rect bounds;
    for (const Polygon& shape : entityShapes(project, entity))
        bounds.include(boundsOf(shape));
    return bounds;
}

std::optional<TileSpot> cellSpot(const Layer& layer, Cell cell) {
    const auto kind = layer.kindAt(cell);
    return kind ? std::optional(gridSpot(layer, layer.lattice.slotOf(cell), *kind)) : std::nullopt;
}

std::vector<std::pair<Cell, KindIndex>> orderedSlots(const Layer& layer, const CellRange& range) {
    std::vector<std::pair<Cell, KindIndex>> slots;
    layer.grid.forEach(range, [&](Cell slot, KindIndex kind) { slots.emplace_back(slot, kind); });
    const Cell sign{layer.lattice.order.rightToLeft ? -1 : 1, layer.lattice.order.bottomToTop ? -1 : 1};
    std::ranges::stable_sort(
        slots, {}, [&](const auto& entry) { return std::pair(entry.first.y * sign.y, entry.first.x * sign.x); });
    return slots;
}

TileSpot freeSpot(const Layer& layer, std::size_t index) {
    const FreeTile& tile = layer.freeTiles[index];
    return {CellRange::covering(Rect::around(tile.corner, 0), layer.lattice.cellSize).first, index, tile.corner,
            tile.kind};
}

Source tileSource(const Layer& layer, const TileSpot& spot) {
    const CellAddressing& addressing = layer.addressing;
    if (spot.free)
        return addressing.container.child(layer.freeTiles[*spot.free].entry);
    if (addressing.sourceOf)
        return addressing.sourceOf(spot.cell);
    const Cell slot = layer.lattice.slotOf(spot.cell);
    const auto level = indexWhere(layer.grid.stackAt(slot), [&](KindIndex kind) { return kind == spot.kind; });
    return addressing.container.child(addressing.entries.stackAt(slot)[level.value()]);
}

} // namespace tilescope
