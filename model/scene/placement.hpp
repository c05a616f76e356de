#pragma once

#include "model/project/item.hpp"
#include "model/scene/playback.hpp"

// Where things are. The renderer, the colliders, picking and the checks all ask here.
// Results leave out the layer's shift unless they say otherwise.
namespace tilescope {

/// Half the side of the box that stands for a point, or for an entity with nothing to show.
constexpr double pointReach = 4;

/// The layer's offset, plus its parallax as seen from `camera`. What is on no layer does not move.
inline Vec2 layerShift(const Map& map, std::optional<std::size_t> layer, std::optional<Vec2> camera = std::nullopt) {
    if (!layer)
        return {0, 0};
    const Layer& own = map.layers[*layer];
    return own.offset +
           (camera ? (*camera + map.parallaxOrigin + own.parallaxOrigin) * (1.0 - own.parallax) : Vec2{0, 0});
}

// Where a finding about something is, with its layer's offset: a tile's corner, or a thing's position.
Place placeOf(const Project& project, const TileRef& tile);
Place placeOf(const Project& project, const CellRef& cell);
Place placeOf(const Project& project, EntityRef entity);
Place placeOf(const Project& project, PointRef point);
Place placeOf(const Project& project, NodeRef node);
/// That of its owner; for one of the map's own, its first vertex.
Place placeOf(const Project& project, const ColliderRef& collider);

/// From a box of `size`, which flips as the tile does, to the map.
inline Transform flippedPlacement(const TileKind& kind, Vec2 size, Vec2 corner) {
    Transform place = kind.fit * Transform::flipping(kind.flip, size);
    place.origin += corner;
    return place;
}
/// From a tile's picture to the map.
inline Transform tilePlacement(const TileKind& kind, Vec2 corner) {
    return flippedPlacement(kind, kind.look.size, corner);
}
/// The same for the piece that the tile shows at some time.
inline Transform tilePiecePlacement(const TileKind& kind, const Piece& piece, Vec2 corner) {
    const Transform place = tilePlacement(kind, corner);
    return kind.look.clip ? place * pieceFit(kind.look.clip.get(), piece) : place;
}
/// From a tile's colliders to the map. The kind must have a definition.
inline Transform tileColliderPlacement(const TileKind& kind, Vec2 corner) {
    return flippedPlacement(kind, kind.definition->colliderBox, corner);
}
inline Rect tileBounds(const TileKind& kind, Vec2 corner) {
    return kind.fit(Rect{{0, 0}, kind.flip.turned(kind.look.size)}).moved(corner);
}
/// What a click on a tile hits: its picture's box, or its cell where the boxes of neighbours overlap.
Polygon tileShape(const Map& map, const Layer& layer, const TileSpot& spot);
/// Whether the shape holds the point.
bool tileHolds(const Map& map, const Layer& layer, const TileSpot& spot, Vec2 point);
/// Around the tile's corner.
Rect tileColliderBounds(const TileKind& kind);

/// The full frame, and whatever a key moves out of it.
Rect lookBounds(const Look& look);
/// What a click on the entity hits: its figure, else its sprites' frames, else its colliders, else a small box.
std::vector<Polygon> entityShapes(const Project& project, const Entity& entity);
Rect entityBounds(const Project& project, const Entity& entity);
/// The position that staggers an entity's animation.
inline Cell staggerPosition(const Pose& pose) {
    return CellRange::cellAt(pose.position);
}

inline TileSpot gridSpot(const Layer& layer, Cell slot, KindIndex kind) {
    return {layer.lattice.cellOf(slot), std::nullopt, Vec2(slot) * layer.lattice.pitch(), kind};
}
/// The top tile of a cell, if it has one.
std::optional<TileSpot> cellSpot(const Layer& layer, Cell cell);
TileSpot freeSpot(const Layer& layer, std::size_t index);
Source tileSource(const Layer& layer, const TileSpot& spot);

/// The slots whose tiles may meet `area`, given how far a tile reaches from its corner.
inline CellRange slotsReaching(const Layer& layer, const Rect& area, const Rect& reach) {
    return CellRange::covering(reach.empty() ? Rect{} : Rect{area.min - reach.max, area.max - reach.min},
                               layer.lattice.pitch());
}

/// Whether the picture of some tile in the grid reaches out of its slot, so that the order of drawing matters.
inline bool tilesOverlap(const Layer& layer) {
    const Rect& reach = layer.index.artReach;
    return layer.grid.hasStacks() || reach.size().x > layer.lattice.pitch().x ||
           reach.size().y > layer.lattice.pitch().y;
}

/// The slots of the range that have tiles, with those, in the order that the lattice names.
std::vector<std::pair<Cell, KindIndex>> orderedSlots(const Layer& layer, const CellRange& range);

/// Calls `visit(slot, kind)` back to front.
template <class Visit>
void forEachSlot(const Layer& layer, const CellRange& range, Visit visit) {
    if (layer.lattice.order == Lattice::Order{} || !tilesOverlap(layer))
        return layer.grid.forEach(range, visit);
    for (const auto& [slot, kind] : orderedSlots(layer, range))
        visit(slot, kind);
}

/// Calls `visit(spot)` back to front for each tile that may meet `area`. `reach` is one of the layer index's.
template <class Visit>
void forEachTile(const Layer& layer, const Rect& area, const Rect& reach, Visit visit) {
    forEachSlot(layer, slotsReaching(layer, area, reach),
                [&](Cell slot, KindIndex kind) { visit(gridSpot(layer, slot, kind)); });
    for (const std::size_t index : layer.index.freeTiles.meeting(area))
        visit(freeSpot(layer, index));
}

template <class Visit>
void forEachTile(const Layer& layer, Visit visit) {
    forEachTile(layer, Rect::everywhere(), layer.index.artReach, visit);
}

/// Calls `visit(cell)` for each cell of a map that is not empty, back to front and in rows.
template <class Visit>
void forEachCell(const Project& project, std::size_t map, const Visit& visit) {
    const std::vector<Layer>& layers = project.maps[map].layers;
    for (std::size_t layer = 0; layer < layers.size(); ++layer)
        if (layers[layer].cells)
            layers[layer].cells->forEach([&](Cell cell, const CellType&) { visit(CellRef{map, layer, cell}); });
}

/// Calls `visit(tile)` for each tile of a map, back to front.
template <class Visit>
void forEachTile(const Project& project, std::size_t map, Visit visit) {
    const std::vector<Layer>& layers = project.maps[map].layers;
    for (std::size_t layer = 0; layer < layers.size(); ++layer)
        forEachTile(layers[layer], [&](const TileSpot& spot) { visit(TileRef{map, layer, spot}); });
}

} // namespace tilescope
