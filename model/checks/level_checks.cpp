#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/checks/check.hpp"
#include "model/collision/world.hpp"
#include "model/geometry/clipping.hpp"
#include "model/inspect/appearance.hpp"
#include "model/inspect/description.hpp"

#include <fmt/format.h>

// Mistakes in how a level is laid out, which load without complaint.

namespace tilescope {
namespace {

/// The gap between the tiles of a sheet that does not divide into whole tiles without one.
std::optional<int> spacingOf(Size sheet, Size tile) {
    if (sheet.x % tile.x == 0 && sheet.y % tile.y == 0)
        return std::nullopt;
    for (const int gap : {1, 2})
        for (int margin = 0; margin <= gap; ++margin)
            if (const Size pitched = sheet + gap - 2 * margin, count = pitched / (tile + gap);
                count * (tile + gap) == pitched && std::max(count.x, count.y) > 1 && std::min(count.x, count.y) > 0)
                return gap;
    return std::nullopt;
}

void checkSpacing(const Project& project, FindingSink& sink) {
    std::vector<bool> cutIntoTiles(project.tilesets.size(), true);
    for (const EntityDefinition& definition : project.definitions)
        for (const Sprite& sprite : definition.sprites)
            if (sprite.tileset)
                cutIntoTiles[*sprite.tileset] = false;
    for (const Map& map : project.maps)
        for (const auto& [kind, uses] : map.tileKinds)
            if (kind->tileset && uses > 0)
                cutIntoTiles[*kind->tileset] = true;

    for (std::size_t index = 0; index < project.tilesets.size(); ++index) {
        const Tileset& tileset = project.tilesets[index];
        if (tileset.image == nullptr || tileset.gaps || tileset.holdsObjects || !cutIntoTiles[index])
            continue;
        if (const auto gap = spacingOf(tileset.image->size, tileset.tileSize))
            sink.add({Code::TilesetSpacing, tileset.source,
                      fmt::format("The {} x {} px of \"{}\" are no whole number of {} x {} px tiles, but fit gaps of "
                                  "{} px, so tiles may be cut in the wrong places; export it without spacing",
                                  tileset.image->size.x, tileset.image->size.y, tileset.name, tileset.tileSize.x,
                                  tileset.tileSize.y, *gap),
                      tileset.name});
    }
}

void checkAreas(const Map& map, FindingSink& sink) {
    for (const Node& node : map.nodes)
        if (node.type == "area" && std::min(node.area.size().x, node.area.size().y) <= 0)
            sink.add({Code::AreaEmpty, node.source.child("area"),
                      fmt::format("Area \"{}\" has no {}, so nothing ever overlaps it; give it a size", node.name,
                                  node.area.size().x <= 0 ? "width" : "height"),
                      "", node.id});
}

void checkStrays(const Project& project, const Map& map, FindingSink& sink) {
    constexpr double far = 2000; // px
    const auto isNear = [](const Layer& layer, const Rect& area) {
        if (layer.kind == LayerKind::Entities || !layer.index.extent.meets(area))
            return false;
        return layer.grid.size() == 0 || layer.grid.mayHaveTiles(CellRange::covering(area, layer.lattice.pitch()));
    };
    for (const Entity& entity :
         map.tileCount() > 0 || !map.frame.empty() ? std::span(map.entities) : std::span<const Entity>{}) {
        if (!entity.layer || map.layers[*entity.layer].parallax != Vec2{1, 1})
            continue;
        const Vec2 at = entity.pose.position + layerShift(map, entity.layer);
        const Rect around = Rect::around(at, far);
        if (map.frame.meets(around) || std::ranges::any_of(map.layers, [&](const Layer& layer) {
                return isNear(layer, around.moved(-layer.offset));
            }))
            continue;
        if (const Rect own = entityBounds(project, entity);
            std::max(own.size().x, own.size().y) < far) // else it is a backdrop
            sink.add({Code::EntityFarOutside, entity.source,
                      fmt::format("{} is at {}, over {} px from any tile; move it back, or delete it",
                                  nameOf(project, entity), pointText(at), far),
                      "", map.keyOf(entity)});
    }
}

void checkParallax(const Project& project, const Map& map, FindingSink& sink) {
    for (std::size_t index = 0; index < map.layers.size(); ++index)
        if (const Layer& layer = map.layers[index]; layer.parallax != Vec2{1, 1} && hasColliders(project, map, index))
            sink.add({Code::LayerParallaxCollides, layer.source,
                      fmt::format("Layer \"{}\" has parallax {} and colliders, which its art slides away from; set the "
                                  "parallax to 1, or use art without colliders",
                                  layer.name, pointText(layer.parallax)),
                      "", layer.id});
}

class HoleFinder {
public:
    HoleFinder(const Project& project, std::size_t map) : world_(project, map) {
        std::vector<bool> shaped;
        for (const Tileset& tileset : project.tilesets)
            shaped.push_back(
                std::ranges::any_of(tileset.tiles, [](const auto& tile) { return !tile.second->colliders.empty(); }));
        for (const TileKind& kind : world_.map().tileKinds) {
            solid_.push_back(!kind.colliders().empty());
            // A plant between two crates is no floor: floor art is about as wide as its tile.
            const bool bare = !solid_.back() && kind.tileset && shaped[*kind.tileset];
            bare_.push_back(bare && visibleBounds(kind.look.still).size().x >= 0.9 * kind.look.size.x);
        }
    }

    void check(std::size_t index, FindingSink& sink) const {
        const Layer& layer = world_.map().layers[index];
        if (!layer.collides || layer.index.colliderReach.empty() || !layer.lattice.isRectangular())
            return;
        const auto holds = [&](const std::vector<bool>& kinds, Cell cell) {
            const auto kind = layer.grid.at(cell);
            return kind && kinds[*kind];
        };
        layer.grid.forEach(CellRange::all(), [&](Cell cell, KindIndex kind) {
            if (!bare_[kind] || !holds(solid_, cell - Cell{1, 0}))
                return;
            if (layer.grid.at(cell - Cell{0, 1}) ==
                kind) // it also paints the air above, so this is a pit in a backdrop
                return;
            const int width = holds(bare_, cell + Cell{1, 0}) ? 2 : 1;
            if (!holds(solid_, cell + Cell{width, 0}) || isFilled(index, cell - 1, width + 2) ||
                isFilled(index, cell, width))
                return;
            const TileRef tile{world_.mapIndex(), index, gridSpot(layer, cell, kind)};
            sink.add({Code::FloorHole, layer.cellSource(cell),
                      fmt::format("Tile {} of layer \"{}\"{} no collider, in a floor that is solid on both sides; give "
                                  "{} a shape, unless the hole is meant",
                                  pointText(cell), layer.name, width == 1 ? " has" : " and the next have",
                                  describe(world_.project(), *sheetTileOf(world_.project(), tile)).name),
                      "", (layer.id.empty() ? layer.name : layer.id) + "/" + pointText(cell),
                      placeOf(world_.project(), tile)});
        });
    }

private:
    /// Whether any shape of the ground reaches well into these cells of a row.
    bool isFilled(std::size_t layer, Cell first, int width) const {
        const Vec2 size = world_.map().layers[layer].lattice.cellSize;
        const Rect cells = Rect::at(Vec2(first) * size + world_.shiftOf(layer), size * Vec2{width, 1});
        const Rect inner = cells.grown(-std::min(size.x, size.y) / 16);
        return std::ranges::any_of(world_.meeting(inner), [&](const PlacedCollider& placed) {
            return placed.isGround() && separation(corners(inner), placed.points());
        });
    }

    CollisionWorld world_;
    /// By kind: whether it has a shape; and whether it looks like floor without one, in a tileset that has some.
    std::vector<bool> solid_, bare_;
};

} // namespace

bool hasColliders(const Project& project, const Map& map, std::size_t layer) {
    const Layer& own = map.layers[layer];
    const auto shapedTile = [&](const FreeTile& tile) { return !map.tileKinds[tile.kind].colliders().empty(); };
    const auto shapedEntity = [&](std::size_t entity) {
        const EntityDefinition* definition = project.definitionOf(map.entities[entity]);
        return definition != nullptr && !definition->colliders.empty();
    };
    return !own.index.colliderReach.empty() || std::ranges::any_of(own.freeTiles, shapedTile) ||
           std::ranges::any_of(own.index.drawOrder, shapedEntity) || indexOf(map.colliders, &MapCollider::layer, layer);
}

void checkLayout(const Project& project, FindingSink& sink) {
    checkSpacing(project, sink);
    for (std::size_t index = 0; index < project.maps.size(); ++index) {
        const Map& map = project.maps[index];
        checkAreas(map, sink);
        checkStrays(project, map, sink);
        checkParallax(project, map, sink);
        const HoleFinder holes(project, index);
        for (std::size_t layer = 0; layer < map.layers.size(); ++layer)
            holes.check(layer, sink);
    }
}

} // namespace tilescope
