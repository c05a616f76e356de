#include "model/project/tile_grid.hpp"

namespace tilescope {

CellRange CellRange::all() {
    return {Cell{-limits::cell}, Cell{limits::cell}};
}

CellRange CellRange::covering(const Rect& area, Vec2 cellSize) {
    return area.empty() ? CellRange{{0, 0}, {-1, -1}}
                        : CellRange{cellAt(area.min / cellSize), cellAt(area.max / cellSize)};
}

bool TileGrid::set(Cell cell, KindIndex kind) {
    KindIndex& stored = chunks_[keyOf(cell)][slotOf(cell)];
    const bool wasEmpty = stored == 0;
    stored = kind + 1;
    size_ += wasEmpty ? 1 : 0;
    return wasEmpty;
}

std::optional<KindIndex> TileGrid::at(Cell cell) const {
    const auto chunk = chunks_.find(keyOf(cell));
    const KindIndex stored = chunk == chunks_.end() ? 0 : chunk->second[slotOf(cell)];
    return stored == 0 ? std::nullopt : std::optional(stored - 1);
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
