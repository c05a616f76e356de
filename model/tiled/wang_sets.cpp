#include "model/tiled/wang_sets.hpp"

#include "model/base/text.hpp"
#include "model/tiled/syntax.hpp"

#include <algorithm>
#include <array>
#include <iterator>

namespace tilescope::tiled {
namespace {

/// The colour at each edge and corner of a tile, clockwise from the top edge. They count from 1, and 0 is none.
using WangId = std::array<std::int64_t, 8>;

/// The bit of `TerrainTile::mask` for each of those.
constexpr std::array<unsigned, 8> maskBits{1, 2, 5, 8, 7, 6, 3, 0};
constexpr unsigned centreBit = 4;

/// An array, or text with commas. What is no number is -1.
std::vector<std::int64_t> numbersIn(const Field& list) {
    std::vector<std::int64_t> numbers;
    if (list.isString())
        for (const std::string_view part : split(list.asText(), ','))
            numbers.push_back(parseInteger(part).value_or(-1));
    for (const Field& number : list)
        numbers.push_back(number.integer().value_or(-1));
    return numbers;
}

WangId wangIdOf(const Field& field) {
    WangId colors{};
    if (field.asText().starts_with("0x")) {
        const std::uint64_t digits = parseTileId(field.asText()).value_or(0);
        for (std::size_t place = 0; place < colors.size(); ++place)
            colors[place] = static_cast<std::int64_t>(digits >> 4 * place & 0xF);
        return colors;
    }
    const std::vector<std::int64_t> numbers = numbersIn(field);
    std::copy_n(numbers.begin(), std::min(numbers.size(), colors.size()), colors.begin());
    return colors;
}

void addTile(std::vector<TerrainSet>& terrains, const PixelRect& rect, const WangId& colors) {
    std::map<std::int64_t, unsigned> masks;
    for (std::size_t place = 0; place < colors.size(); ++place)
        if (colors[place] > 0 && colors[place] <= std::ssize(terrains))
            masks[colors[place] - 1] |= 1U << maskBits[place];
    for (const auto& [terrain, mask] : masks)
        if (!rect.empty())
            terrains[terrain].tiles.push_back({rect, mask | (masks.size() == 1 ? 1U << centreBit : 0)});
}

void addColors(std::vector<TerrainSet>& terrains, const std::string& set, const std::vector<Field>& colors) {
    for (const Field& color : colors) {
        const std::string name = color["name"].text("");
        terrains.push_back({set + "/" + (name.empty() ? std::to_string(terrains.size() + 1) : name)});
    }
}

std::vector<TerrainSet> ofWangSet(const Field& set, const Tileset& tileset) {
    std::vector<TerrainSet> terrains;
    const std::string name = set["name"].text("");
    addColors(terrains, name, listOf(set, "wangcolor", "colors"));
    // Before Tiled 1.5, corners and edges each counted their own colours.
    addColors(terrains, name, listOf(set, "wangcornercolor", "cornercolors"));
    const std::vector<Field> edgeColors = listOf(set, "wangedgecolor", "edgecolors");
    const std::int64_t beforeEdges = edgeColors.empty() ? 0 : std::ssize(terrains);
    addColors(terrains, name, edgeColors);

    std::map<std::int64_t, WangId> tiles;
    for (const Field& tile : listOf(set, "wangtile", "wangtiles"))
        tiles[tile["tileid"].integer(naturals, 0)] = wangIdOf(tile["wangid"]);
    for (auto& [id, colors] : tiles) {
        for (std::size_t edge = 0; edge < colors.size(); edge += 2)
            colors[edge] += colors[edge] > 0 && colors[edge] <= std::ssize(terrains) ? beforeEdges : 0;
        addTile(terrains, tileset.rectOf(id), colors);
    }
    return terrains;
}

} // namespace

std::vector<TerrainSet> readTerrains(const Field& content, const Tileset& tileset,
                                     const std::map<std::int64_t, Field>& tiles) {
    // Tiled turns the older terrains into a Wang set of this name.
    std::vector<TerrainSet> terrains;
    addColors(terrains, "Terrains", listOf(content.isXml() ? content["terraintypes"] : content, "terrain", "terrains"));
    for (const auto& [id, tile] : tiles) {
        const auto colorOfCorner = [&, corners = numbersIn(tile["terrain"])](std::size_t corner) {
            return corner < corners.size() && corners[corner] < std::ssize(terrains) ? corners[corner] + 1 : 0;
        };
        addTile(terrains, tileset.rectOf(id),
                {0, colorOfCorner(1), 0, colorOfCorner(3), 0, colorOfCorner(2), 0, colorOfCorner(0)});
    }

    for (const Field& set : wrappedListOf(content, "wangset", "wangsets"))
        std::ranges::move(ofWangSet(set, tileset), std::back_inserter(terrains));
    return terrains;
}

} // namespace tilescope::tiled
