#include "model/reading/gids.hpp"

#include "model/base/lookup.hpp"

#include <utility>

namespace tilescope {

std::optional<SheetTileRef> tileWithGid(const Project& project, std::size_t map, std::uint64_t gid) {
    if (map >= project.maps.size() || !std::in_range<int>(gid))
        return std::nullopt;
    const NumberedTileset* best = nullptr;
    std::optional<SheetTileRef> tile;
    for (const NumberedTileset& numbered : project.maps[map].tilesets) {
        const Tileset& tileset = project.tilesets[numbered.tileset];
        const PixelRect rect = tileset.rectOf(static_cast<std::int64_t>(gid) - numbered.firstGid);
        if (tileset.pieceOf(rect).drawable() && (best == nullptr || numbered.firstGid > best->firstGid)) {
            best = &numbered;
            tile = {numbered.tileset, rect};
        }
    }
    return tile;
}

std::optional<std::uint64_t> gidOfTile(const Project& project, std::size_t map, const SheetTileRef& tile) {
    const Tileset& tileset = project.tilesets[tile.tileset];
    map = tileset.map.value_or(map);
    if (map >= project.maps.size())
        return std::nullopt;
    const std::vector<NumberedTileset>& numbered = project.maps[map].tilesets;
    const auto index = indexOf(numbered, &NumberedTileset::tileset, tile.tileset);
    return index ? std::optional<std::uint64_t>(numbered[*index].firstGid + tileset.idOf(tile.rect)) : std::nullopt;
}

} // namespace tilescope
