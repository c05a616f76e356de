#include "model/project/tileset.hpp"

#include "model/base/limits.hpp"
#include "model/base/text.hpp"

#include <charconv>

namespace tilescope {

PixelRect Tileset::variantRect(std::int64_t variant) const {
    return gridCell(variant, columns(), tileSize);
}

std::shared_ptr<const TileDefinition> Tileset::definitionAt(int x, int y) const {
    const auto found = tiles.find({x, y});
    return found == tiles.end() ? nullptr : found->second;
}

PixelRect gridCell(std::int64_t index, int columns, Size cellSize, Size origin) {
    const auto pixels = [](std::int64_t cells, int side) {
        return static_cast<int>(std::clamp<double>(static_cast<double>(cells) * side, -limits::cell, limits::cell));
    };
    return {origin.x + pixels(floorMod<std::int64_t>(index, columns), cellSize.x),
            origin.y + pixels(floorDiv<std::int64_t>(index, columns), cellSize.y), cellSize.x, cellSize.y};
}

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

std::optional<std::uint64_t> parseTileId(std::string_view text) {
    text = trimmed(text);
    const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    text.remove_prefix(hexadecimal ? 2 : 0);
    std::uint64_t id = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), id, hexadecimal ? 16 : 10);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(id) : std::nullopt;
}

const Value* tileClipName(const TileKind& kind) {
    const Value* name = findProperty(kind.properties, "anim_clip");
    if (name == nullptr && kind.definition)
        name = findProperty(kind.definition->properties, "anim_clip");
    const auto* text = std::get_if<std::string>(name);
    return text != nullptr && !text->empty() ? name : nullptr;
}

} // namespace tilescope
