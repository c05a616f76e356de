#include "model/ldtk/bulk.hpp"

#include "model/base/hash.hpp"
#include "model/base/limits.hpp"
#include "model/ldtk/values.hpp"

#include <limits>

namespace tilescope::ldtk {

namespace {

std::optional<Cell> pixelIn(const Field& pair) {
    if (!pair.isArray() || pair.size() != 2) {
        pair.reject("an array of two numbers");
        return std::nullopt;
    }
    const auto x = (*pair.begin()).integer();
    const auto y = Field(*++pair.begin()).integer();
    return x && y ? std::optional(Cell{*x, *y}) : std::nullopt;
}

constexpr IntegerRange cellValues{std::numeric_limits<std::int32_t>::min(), std::numeric_limits<std::int32_t>::max()};

} // namespace

std::size_t TileLooks::Hash::operator()(const TileLook& look) const {
    const Cell corner = look.source ? *look.source : Cell{*look.id};
    return hashMix(hashMix(corner.x, corner.y), std::llrint(look.alpha * 1e6) * 4 + look.flips);
}

std::uint32_t TileLooks::numberOf(const TileLook& look) {
    const auto [known, isNew] = numbers_.try_emplace(look, static_cast<std::uint32_t>(looks_.size()));
    if (isNew)
        looks_.push_back(look);
    return known->second;
}

CellGrid::Code StoredCells::codeOf(std::int32_t value) {
    if (value == 0)
        return 0;
    if (const auto known = codeOfValue_.find(value); known != codeOfValue_.end())
        return known->second;
    hasTooManyValues_ = codeOfValue_.size() == std::numeric_limits<CellGrid::Code>::max();
    if (hasTooManyValues_)
        return 0;
    return codeOfValue_.emplace(value, static_cast<CellGrid::Code>(codeOfValue_.size() + 1)).first->second;
}

void StoredCells::set(std::size_t first, std::span<const std::int32_t> values) {
    codes_.resize(std::max(codes_.size(), first + values.size()));
    std::int32_t last = 0;
    CellGrid::Code code = 0;
    for (const std::int32_t value : values) {
        if (std::exchange(last, value) != value)
            code = codeOf(value);
        codes_[first++] = code;
    }
}

void StoredCells::moveInto(CellGrid& grid) {
    codes_.resize(std::min(codes_.size(), static_cast<std::size_t>(grid.size.x) * grid.size.y));
    std::vector<std::size_t> counts(codeOfValue_.size() + 1);
    for (const CellGrid::Code code : codes_)
        ++counts[code];

    std::vector<CellGrid::Code> renumbered(counts.size());
    for (const auto& [value, code] : codeOfValue_) {
        if (counts[code] == 0)
            continue;
        grid.types.push_back({.value = value, .count = counts[code]});
        renumbered[code] = static_cast<CellGrid::Code>(grid.types.size());
    }
    if (grid.types.empty())
        return;
    for (CellGrid::Code& code : codes_)
        code = renumbered[code];
    grid.codes = std::move(codes_);
    grid.codes.shrink_to_fit();
}

std::vector<BulkRoute> Bulk::routes() {
    const auto tile = [this](JsonTree::NodeIndex node) { addTile(Field(file_, node)); };
    return {{{"**", "gridTiles"}, tile},
            {{"**", "autoLayerTiles"}, tile},
            {{"**", "intGridCsv"},
             [this](JsonTree::NodeIndex node) { addCell(Field(file_, node)); },
             [this](JsonTree::NodeIndex array, std::size_t first, std::span<const std::int32_t> values) {
                 cells_.of(array).set(first, values);
             }},
            {{"**", "intGrid"}, [this](JsonTree::NodeIndex node) { addSparseCell(Field(file_, node)); }}};
}

void Bulk::addTile(const Field& tile) {
    if (!tile.requireObject())
        return;
    const auto corner = pixelIn(tile["px"]);
    const Field source = tile["src"];
    TileLook look{.id = countIn(tile["t"]),
                  .flips = static_cast<int>(tile["f"].integer({0, 3}, 0)),
                  .alpha = fractionIn(tile["a"], 1)};
    if (source.present() || !look.id)
        look.source = pixelIn(source);
    if (!corner || (!look.source && !look.id))
        return;

    StoredTile stored{*corner, looks_.numberOf(look), static_cast<std::uint32_t>(tile.position())};
    if (const Field data = tile["d"]; data.size() == 2)
        stored.cause = countIn(*++data.begin());
    tiles_.of(tile.parent().index()).push_back(stored);
}

void Bulk::addCell(const Field& cell) {
    cells_.of(cell.parent().index())
        .set(cell.position(), {{static_cast<std::int32_t>(cell.integer(cellValues).value_or(0))}});
}

void Bulk::addSparseCell(const Field& cell) {
    const auto position = cell["coordId"].integer({0, limits::layerCells - 1});
    const auto value = cell["v"].integer();
    if (position && value)
        cells_.of(cell.parent().index()).set(*position, {{static_cast<std::int32_t>(*value + 1)}});
}

std::vector<StoredTile> Bulk::takeTiles(const Field& array) {
    return tiles_.take(array);
}

StoredCells Bulk::takeCells(const Field& array) {
    return cells_.take(array);
}

void Bulk::clear() {
    tiles_ = {};
    cells_ = {};
}

} // namespace tilescope::ldtk
