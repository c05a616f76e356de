#include "model/project/tile_grid.hpp"

#include <cassert>
#include <utility>

namespace tilescope {

CellRange CellRange::all() {
    return {Cell{-limits::cell}, Cell{limits::cell}};
}

CellRange CellRange::covering(const Rect& area, Vec2 cellSize) {
    return area.empty() ? CellRange{{0, 0}, {-1, -1}}
                        : CellRange{cellAt(area.min / cellSize), cellAt(area.max / cellSize)};
}

bool TileGrid::set(Cell cell, KindIndex kind) {
    assert(kind + 1 < stackBit);
    const KindIndex old = std::exchange(chunks_[keyOf(cell)][entryOf(cell)], kind + 1);
    const auto discount = [&](Cell, KindIndex) { --size_; };
    visitStored(cell, old, discount);
    ++size_;
    return old == 0;
}

void TileGrid::push(Cell cell, KindIndex kind) {
    assert(kind + 1 < stackBit && stacked_.size() + 2 < stackBit);
    ++size_;
    KindIndex& stored = chunks_[keyOf(cell)][entryOf(cell)];
    if (stored == 0) {
        stored = kind + 1;
        return;
    }
    const auto next = [&] { return static_cast<std::uint32_t>(stacked_.size()); };
    if (stored < stackBit) {
        stacked_.push_back({stored - 1, next()});
        stored = stackBit + next() - 1;
    }
    const std::uint32_t bottom = std::exchange(stacked_[stored - stackBit].above, next());
    stored = stackBit + next();
    stacked_.push_back({kind, bottom});
}

KindIndex TileGrid::storedAt(Cell cell) const {
    const auto chunk = chunks_.find(keyOf(cell));
    return chunk == chunks_.end() ? 0 : chunk->second[entryOf(cell)];
}

std::optional<KindIndex> TileGrid::at(Cell cell) const {
    const KindIndex stored = storedAt(cell);
    if (stored >= stackBit)
        return stacked_[stored - stackBit].kind;
    return stored == 0 ? std::nullopt : std::optional(stored - 1);
}

std::vector<KindIndex> TileGrid::stackAt(Cell cell) const {
    std::vector<KindIndex> stack;
    const auto add = [&](Cell, KindIndex kind) { stack.push_back(kind); };
    visitStored(cell, storedAt(cell), add);
    return stack;
}

TileGrid::Band TileGrid::nextBand(const CellRange& range, int row) const {
    const ChunkKey first = keyOf(range.first);
    const ChunkKey last = keyOf(range.last);
    Band band;
    auto chunk = chunks_.lower_bound({row, first.column});
    while (band.empty() && chunk != chunks_.end() && chunk->first.row <= last.row) {
        row = chunk->first.row;
        chunk = chunks_.lower_bound({row, first.column});
        for (; chunk != chunks_.end() && chunk->first <= ChunkKey{row, last.column}; ++chunk)
            band.push_back(&*chunk);
        chunk = chunks_.lower_bound({row + 1, first.column});
    }
    return band;
}

} // namespace tilescope
