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
    return map.layers[*layer].offset + (camera ? *camera * (1.0 - map.layers[*layer].parallax) : Vec2{0, 0});
}

// Where a finding about something is, with its layer's offset: a tile's corner, or a thing's position.
Place placeOf(const Project& project, const TileRef& tile);
Place placeOf(const Project& project, EntityRef entity);
Place placeOf(const Project& project, PointRef point);
Place placeOf(const Project& project, NodeRef node);
/// That of its owner; for one of the map's own, its first vertex.
Place placeOf(const Project& project, const ColliderRef& collider);

/// From a tile's picture to the map.
inline Transform tilePlacement(const TileKind& kind, Vec2 corner) {
    return Transform::translation(corner) * Transform::flipping(kind.flip, kind.look.size);
}
/// From a tile's colliders to the map. The kind must have a definition.
inline Transform tileColliderPlacement(const TileKind& kind, Vec2 corner) {
    return Transform::translation(corner) * Transform::flipping(kind.flip, kind.definition->colliderBox);
}
inline Rect tileBounds(const TileKind& kind, Vec2 corner) {
    return Rect::at(corner, kind.flip.turned(kind.look.size));
}

/// Around the tile's corner.
Rect tileColliderBounds(const TileKind& kind);

/// The full frame, and whatever a key moves out of it.
Rect lookBounds(const Look& look);
/// What a click on the entity hits: its sprites' frames, else its colliders, else a small box.
std::vector<Polygon> entityShapes(const Project& project, const Entity& entity);
Rect entityBounds(const Project& project, const Entity& entity);
/// The position that staggers an entity's animation.
inline Cell staggerPosition(const Pose& pose) {
    return CellRange::cellAt(pose.position);
}

inline TileSpot gridSpot(const Layer& layer, Cell cell, KindIndex kind) {
    return {cell, std::nullopt, Vec2(cell) * layer.cellSize, kind};
}
TileSpot freeSpot(const Layer& layer, std::size_t index);
Source tileSource(const Layer& layer, const TileSpot& spot);

/// The cells whose tiles may meet `area`, given how far a tile reaches from its corner.
inline CellRange cellsReaching(const Layer& layer, const Rect& area, const Rect& reach) {
    return CellRange::covering(reach.empty() ? Rect{} : Rect{area.min - reach.max, area.max - reach.min},
                               layer.cellSize);
}

/// Calls `visit(spot)` back to front for each tile that may meet `area`. `reach` is one of the layer index's.
template <class Visit>
void forEachTile(const Layer& layer, const Rect& area, const Rect& reach, Visit visit) {
    layer.grid.forEach(cellsReaching(layer, area, reach),
                       [&](Cell cell, KindIndex kind) { visit(gridSpot(layer, cell, kind)); });
    for (const std::size_t index : layer.index.freeTiles.meeting(area))
        visit(freeSpot(layer, index));
}

template <class Visit>
void forEachTile(const Layer& layer, Visit visit) {
    forEachTile(layer, Rect::everywhere(), layer.index.artReach, visit);
}

/// Calls `visit(tile)` for each tile of a map, back to front.
template <class Visit>
void forEachTile(const Project& project, std::size_t map, Visit visit) {
    const std::vector<Layer>& layers = project.maps[map].layers;
    for (std::size_t layer = 0; layer < layers.size(); ++layer)
        forEachTile(layers[layer], [&](const TileSpot& spot) { visit(TileRef{map, layer, spot}); });
}

} // namespace tilescope
