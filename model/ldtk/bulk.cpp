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

void setCell(StoredCells& cells, const Field& field, std::size_t position, std::int64_t value) {
    if (!cells.set(position, value))
        field.report(Code::LimitExceeded, "The layer has more than 65,535 different values");
}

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

bool StoredCells::set(std::size_t position, std::int64_t value) {
    if (value == 0)
        return true;
    if (last_ == 0 || types[last_ - 1].value != value) {
        if (types.size() == std::numeric_limits<CellGrid::Code>::max() && !codeOfValue_.contains(value))
            return false;
        const auto [known, isNew] = codeOfValue_.try_emplace(value, static_cast<CellGrid::Code>(types.size() + 1));
        if (isNew)
            types.push_back({.value = value});
        last_ = known->second;
    }
    if (position == codes.size())
        codes.push_back(0);
    else if (position > codes.size())
        codes.resize(position + 1);
    if (codes[position] == 0) { // of a cell that is given twice, the first counts
        codes[position] = last_;
        ++types[last_ - 1].count;
    }
    return true;
}

void StoredCells::cutTo(std::size_t size) {
    for (; codes.size() > size; codes.pop_back())
        if (codes.back() != 0)
            --types[codes.back() - 1].count;
}

std::vector<BulkRoute> Bulk::routes() {
    const auto tile = [this](JsonTree::NodeIndex node) { addTile(Field(file_, node)); };
    return {{{"**", "gridTiles"}, tile},
            {{"**", "autoLayerTiles"}, tile},
            {{"**", "intGridCsv"}, [this](JsonTree::NodeIndex node) { addCell(Field(file_, node)); }},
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
    if (const std::int64_t value = cell.integer().value_or(0); value != 0)
        setCell(cells_.of(cell.parent().index()), cell, cell.position(), value);
}

void Bulk::addSparseCell(const Field& cell) {
    const auto position = cell["coordId"].integer({0, limits::layerCells - 1});
    const auto value = cell["v"].integer();
    if (position && value)
        setCell(cells_.of(cell.parent().index()), cell, *position, *value + 1);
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
