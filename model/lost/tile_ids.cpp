#include "model/lost/tile_ids.hpp"

#include "model/base/lookup.hpp"
#include "model/project/item.hpp"

#include <array>

namespace tilescope::lost {
namespace {

constexpr std::array<BitField, 5> layout{{{"x", "x", 0, 16},
                                          {"y", "y", 16, 16},
                                          {"tileset", "tileset", 32, 14},
                                          {"flipX", "flip x", 46, 1},
                                          {"flipY", "flip y", 47, 1}}};

std::optional<SheetTileRef> tileWithId(const Project& project, std::size_t /*map*/, std::uint64_t number) {
    const LostTileId id = LostTileId::decode(number);
    const auto index = indexOf(project.tilesets, &Tileset::number, id.order);
    if (!index)
        return std::nullopt;
    const Tileset& tileset = project.tilesets[*index];
    const auto definition = tileset.definitionAt(id.x, id.y);
    return SheetTileRef{*index,
                        definition ? definition->rect : PixelRect{id.x, id.y, tileset.tileSize.x, tileset.tileSize.y}};
}

std::optional<std::uint64_t> idOfTile(const Project& project, std::size_t /*map*/, const SheetTileRef& tile) {
    return LostTileId{tile.rect.x, tile.rect.y, static_cast<int>(project.tilesets[tile.tileset].number)}.encode();
}

} // namespace

LostTileId LostTileId::decode(std::uint64_t id) {
    return {.x = static_cast<int>(id & 0xFFFF),
            .y = static_cast<int>(id >> 16 & 0xFFFF),
            .order = static_cast<int>(id >> 32 & 0x3FFF),
            .flipX = (id >> 46 & 1) != 0,
            .flipY = (id >> 47 & 1) != 0,
            .reserved = static_cast<unsigned>(id >> 48)};
}

std::uint64_t LostTileId::encode() const {
    const auto at = [](auto field, int bit) { return static_cast<std::uint64_t>(field) << bit; };
    return at(x, 0) | at(y, 16) | at(order, 32) | at(flipX, 46) | at(flipY, 47) | at(reserved, 48);
}

Format::TileNumbers tileNumbers() {
    return {layout, tileWithId, idOfTile};
}

} // namespace tilescope::lost
