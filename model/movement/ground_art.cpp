#include "model/movement/ground_art.hpp"

#include "model/geometry/clipping.hpp"

namespace tilescope {
namespace {

bool isScenery(const Layer& layer) {
    return layer.visible && layer.parallax == Vec2{1, 1};
}

/// The front tile of a layer whose frame holds a point of the map.
std::optional<TileSpot> tileAt(const Map& map, const Layer& layer, Vec2 point) {
    const Vec2 local = point - layer.offset;
    std::optional<TileSpot> found;
    forEachTile(layer, Rect::around(local, 0), layer.index.artReach, [&](const TileSpot& spot) {
        if (tileHolds(map, layer, spot, local))
            found = spot;
    });
    return found;
}

bool hasSolidIn(const Solids& solids, const Rect& area) {
    std::vector<const Solid*> near;
    solids.gather(area, near);
    return std::ranges::any_of(
        near, [&](const Solid* solid) { return separation(corners(area), solid->points).has_value(); });
}

bool standsOnLayer(const Mover& mover, Vec2 feet, std::size_t layer) {
    return std::ranges::any_of(mover.touching(feet), [&](const Item& thing) {
        const TileRef* tile = tileOf(thing);
        return tile != nullptr && tile->layer == layer;
    });
}

} // namespace

bool standsOnArt(const Mover& mover, Vec2 feet) {
    constexpr Vec2 intoBody{0, -1e-3}; // feet on the lower edge of a cell stand in that cell
    const Map& map = mover.solids().world().map();
    const Vec2 point = mover.solids().toMap(feet) + intoBody;
    return std::ranges::any_of(map.layers, [&](const Layer& layer) {
        const auto isUnderFeet = [&](const Picture& picture) { return picture.area.contains(point - layer.offset); };
        return isScenery(layer) && (tileAt(map, layer, point) || std::ranges::any_of(layer.pictures, isUnderFeet));
    });
}

std::optional<TileRef> falseFloorAt(const Mover& mover, Vec2 feet, Vec2 lastStood) {
    const Solids& solids = mover.solids();
    const Map& map = solids.world().map();
    const Vec2 cell = solids.cellSize();
    const Vec2 underSurface{feet.x, lastStood.y + cell.y / 4};
    if (hasSolidIn(solids, Rect::at(floored(underSurface / cell) * cell, cell).grown(-std::min(cell.x, cell.y) / 16)))
        return std::nullopt;

    const Vec2 point = solids.toMap(underSurface);
    for (std::size_t index = map.layers.size(); index-- > 0;) {
        const Layer& layer = map.layers[index];
        const auto spot = isScenery(layer) ? tileAt(map, layer, point) : std::nullopt;
        if (!spot)
            continue;
        const TileKind& kind = map.tileKinds[spot->kind];
        const Rect art = kind.look.still.drawable() ? visibleBounds(kind.look.still) : Rect{};
        if (art.empty() || !tilePlacement(kind, spot->corner + layer.offset)(art).contains(point))
            continue;
        // A backdrop goes on above the floor. On the floor's own layer, another tile above is only a plant or a sign.
        const auto above = tileAt(map, layer, point - Vec2{0, layer.lattice.cellSize.y});
        if (!above || (above->kind != spot->kind && standsOnLayer(mover, lastStood, index)))
            return TileRef{solids.world().mapIndex(), index, *spot};
    }
    return std::nullopt;
}

} // namespace tilescope
