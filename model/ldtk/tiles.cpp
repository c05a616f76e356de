#include "model/ldtk/tiles.hpp"

#include <fmt/format.h>

namespace tilescope::ldtk {

namespace {

/// From a stored position to the corner of the tile, which keeps its own size whatever the grid is.
Vec2 tileOffset(const TileStyle& style, double side, Flip flip) {
    Vec2 offset{0, 0};
    for (const int axis : {0, 1}) {
        // On a hand-painted layer, LDtk places the anchor with the x pivot on both axes.
        const double anchor = style.pivot[style.isAuto ? axis : 0] * style.gridSize;
        const double inset = style.isAuto ? 0 : style.pivot[axis] * side;
        offset[axis] = (axis == 0 ? flip.x : flip.y) ? anchor + inset + style.gridSize - side : anchor - inset;
    }
    return rounded(offset);
}

} // namespace

TileKind TilePlacer::kindOf(const TileLook& look, const TileStyle& style) {
    TileKind kind{.tileset = sheets_.find(style.tileset),
                  .localId = look.id,
                  .look = {.size = Vec2(style.gridSize)},
                  .flip = {(look.flips & 1) != 0, (look.flips & 2) != 0},
                  .opacity = static_cast<float>(look.alpha)};
    if (!kind.tileset) {
        kind.fault = TileFault::TilesetMissing;
        kind.flaws.push_back(style.tileset
                                 ? TileFlaw::noTileset("uid", std::to_string(*style.tileset))
                                 : TileFlaw{Code::TileTilesetMissing, "none",
                                            "is on a layer that has no tileset; choose one, or erase the tiles"});
    } else {
        const Tileset& sheet = sheets_[*kind.tileset];
        const PixelRect rect = look.source
                                   ? PixelRect{look.source->x, look.source->y, sheet.tileSize.x, sheet.tileSize.y}
                                   : sheet.rectOf(*look.id);
        kind.localId = look.id ? *look.id : sheet.idOf(rect);
        kind.definition = sheet.definitionAt(rect.x, rect.y);
        kind.look = {rect.size(), sheets_.pieceOf(*kind.tileset, rect)};
        if (!kind.look.still.drawable())
            kind.fault = sheet.image != nullptr ? TileFault::OutsideImage : TileFault::TilesetUnavailable;
        if (sheet.imagePath.empty() && !sheet.isBuiltIn())
            kind.flaws.push_back(
                {Code::TileTilesetMissing, sheet.name,
                 fmt::format("is from \"{}\", which has no image; choose one, or erase the tiles", sheet.name)});
    }
    kind.fit = Transform::translation(tileOffset(style, kind.look.size.x, kind.flip));

    const auto note = [&](std::string_view name, const Value& fallback) {
        const Value* found = kind.definition ? findProperty(kind.definition->extras, name) : nullptr;
        return TileKey{name, found != nullptr ? *found : fallback};
    };
    kind.keys = {{"tile", kind.localId ? Value(*kind.localId) : Value()},
                 note("tags", List{}),
                 note("data", {}),
                 {"alpha", look.alpha}};
    return kind;
}

void TilePlacer::place(std::span<const StoredTile> tiles, const TileStyle& style, Layer& layer, Map& map,
                       std::size_t mapIndex) {
    std::vector<Known>& kinds = known_[style];
    const Vec2 cellSize(style.gridSize);
    // Free tiles are drawn after the grid. So a tile must be free too if it lies over one, which these cells do.
    TileGrid covered;
    for (const StoredTile& tile : tiles) {
        kinds.resize(std::max<std::size_t>(kinds.size(), tile.look + 1));
        Known& known = kinds[tile.look];
        if (!known.kind) {
            known.kind = std::make_shared<const TileKind>(kindOf(looks_[tile.look], style));
            known.fillsCell = known.kind->look.size == cellSize && known.kind->fit == Transform{};
        }
        if (std::exchange(known.map, mapIndex) != mapIndex)
            known.index = map.tileKinds.add(known.kind);

        const Cell cell = tile.corner / style.gridSize;
        if (known.fillsCell && cell * style.gridSize == tile.corner && !covered.at(cell)) {
            layer.grid.push(cell, known.index);
            layer.addressing.entries.push(cell, tile.entry);
            continue;
        }
        layer.freeTiles.push_back({tile.corner, known.index, tile.entry});
        if (known.kind->look.size != cellSize)
            continue; // then all tiles of the layer are free
        const CellRange under =
            CellRange::covering(Rect::at(known.kind->fit(Vec2(tile.corner)), cellSize - 1.0), cellSize);
        for (const Cell corner :
             {under.first, under.last, Cell{under.first.x, under.last.y}, Cell{under.last.x, under.first.y}})
            covered.set(corner, 0);
    }
}

} // namespace tilescope::ldtk
