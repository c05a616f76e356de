#include "model/project/tileset.hpp"

#include "model/base/limits.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"

#include <fmt/format.h>

#include <charconv>

namespace tilescope {

Size Tileset::grid() const {
    if (statedGrid)
        return *statedGrid;
    const auto [margin, spacing] = gaps.value_or(SheetGaps{});
    const Size count = (size() - margin + spacing) / (tileSize + spacing);
    return {std::max(count.x, 0), std::max(count.y, 0)};
}

PixelRect Tileset::rectOf(std::int64_t tileId) const {
    if (collection) {
        const auto found = collection->find(tileId);
        return found == collection->end() ? PixelRect{} : found->second;
    }
    const auto [margin, spacing] = gaps.value_or(SheetGaps{});
    const PixelRect cell = gridCell(tileId, std::max(1, grid().x), tileSize + spacing, {margin, margin});
    return {cell.x, cell.y, tileSize.x, tileSize.y};
}

std::int64_t Tileset::idOf(const PixelRect& rect) const {
    if (const auto tile = collection ? definitionAt(rect.x, rect.y) : nullptr)
        return tile->own->id;
    const auto [margin, spacing] = gaps.value_or(SheetGaps{});
    const Cell cell = (Cell{rect.x, rect.y} - margin) / (tileSize + spacing);
    return std::int64_t{cell.y} * std::max(1, grid().x) + cell.x;
}

std::string Tileset::labelOf(const PixelRect& rect) const {
    return naming == TileNaming::ById ? std::to_string(idOf(rect)) : pointText({rect.x, rect.y});
}

Piece Tileset::pieceOf(const PixelRect& rect) const {
    if (substitute && !Piece{image, rect}.drawable() && rect.fitsIn(substitute->size))
        return {substitute.get(), rect};
    const auto tile = collection ? definitionAt(rect.x, rect.y) : nullptr;
    return tile ? tile->own->piece : Piece{image, rect};
}

std::optional<PixelRect> Tileset::rectShowing(const Piece& piece) const {
    if (!collection)
        return piece.image == image ? std::optional(piece.rect) : std::nullopt;
    for (const auto& [tileId, rect] : *collection)
        if (pieceOf(rect) == piece)
            return rect;
    return std::nullopt;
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

std::optional<std::uint64_t> parseTileId(std::string_view text) {
    text = trimmed(text);
    const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    text.remove_prefix(hexadecimal ? 2 : 0);
    std::uint64_t id = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), id, hexadecimal ? 16 : 10);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(id) : std::nullopt;
}

TileFlaw TileFlaw::noTileset(std::string_view field, std::string_view value) {
    return {Code::TileTilesetMissing, fmt::format("{} {}", field, value),
            fmt::format("names the tileset with {} {}, which does not exist; add it again, or repaint the tile", field,
                        value)};
}

const Value* TileKind::key(std::string_view name) const {
    const auto index = indexOf(keys, &TileKey::name, name);
    return index ? &keys[*index].value : nullptr;
}

std::vector<TileFlaw> flawsOf(std::span<const Tileset> tilesets, const TileKind& kind) {
    std::vector<TileFlaw> flaws = kind.flaws;
    if (kind.fault == TileFault::OutsideImage) {
        const Tileset& tileset = tilesets[*kind.tileset];
        const auto& [image, rect] = kind.look.still;
        flaws.insert(flaws.begin(), {Code::TileOutsideImage, tileset.name,
                                     fmt::format("takes {} x {} px at {},{} from \"{}\", whose image is only {} x {} "
                                                 "px; repaint it, or restore the sheet",
                                                 rect.width, rect.height, rect.x, rect.y, tileset.name, image->size.x,
                                                 image->size.y)});
    }
    return flaws;
}

} // namespace tilescope
