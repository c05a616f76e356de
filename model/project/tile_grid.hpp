#pragma once

#include "model/base/limits.hpp"
#include "model/geometry/rect.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace tilescope {

/// A position in `Map::tileKinds`.
using KindIndex = std::uint32_t;

/// Both ends are included.
struct CellRange {
    Cell first, last;

    static CellRange all();
    /// Of a point that is given in cells. What lies beyond all cells is just past the last.
    static Cell cellAt(Vec2 point) {
        const auto down = [](double value) {
            const double within = std::clamp<double>(value, -limits::cell - 1, limits::cell + 1);
            const auto cut = static_cast<int>(within);
            return cut > within ? cut - 1 : cut;
        };
        return {down(point.x), down(point.y)};
    }
    /// The cells of `cellSize` that `area` meets.
    static CellRange covering(const Rect& area, Vec2 cellSize);
};

/// Sparse cells on an endless plane, in chunks of 16 x 16. A cell costs four bytes, and each tile of a stack eight
/// more.
class TileGrid {
public:
    /// Replaces what the cell holds. Returns whether it was empty before.
    bool set(Cell cell, KindIndex kind);
    /// Puts a tile on top of what the cell holds.
    void push(Cell cell, KindIndex kind);
    /// The top tile.
    std::optional<KindIndex> at(Cell cell) const;
    /// From the bottom up.
    std::vector<KindIndex> stackAt(Cell cell) const;
    /// The number of tiles.
    std::size_t size() const { return size_; }
    bool hasStacks() const { return !stacked_.empty(); }

    /// May say yes for a range that only comes near a tile.
    bool mayHaveTiles(const CellRange& range) const { return !nextBand(range, range.first.y >> shift).empty(); }

    /// Calls `visit(cell, kind)` row by row and up each stack, in time that follows the chunks that exist in the range.
    template <class Visit>
    void forEach(const CellRange& range, Visit visit) const {
        for (Band band = nextBand(range, range.first.y >> shift); !band.empty();
             band = nextBand(range, band.front()->first.row + 1)) {
            const int top = band.front()->first.row * side;
            for (int y = std::max(top, range.first.y); y <= std::min(top + mask, range.last.y); ++y) {
                for (const auto* chunk : band) {
                    const int left = chunk->first.column * side;
                    for (int x = std::max(left, range.first.x); x <= std::min(left + mask, range.last.x); ++x)
                        visitStored({x, y}, chunk->second[entryOf({x, y})], visit);
                }
            }
        }
    }

    /// As `forEach`, but chunk by chunk, which reads memory in order and is faster.
    template <class Visit>
    void forEachInAnyOrder(const CellRange& range, Visit visit) const {
        for (Band band = nextBand(range, range.first.y >> shift); !band.empty();
             band = nextBand(range, band.front()->first.row + 1)) {
            for (const auto* chunk : band) {
                const Cell corner = Cell{chunk->first.column, chunk->first.row} * side;
                const int right = std::min(corner.x + mask, range.last.x);
                for (int y = std::max(corner.y, range.first.y); y <= std::min(corner.y + mask, range.last.y); ++y)
                    for (int x = std::max(corner.x, range.first.x); x <= right; ++x)
                        visitStored({x, y}, chunk->second[entryOf({x, y})], visit);
            }
        }
    }

private:
    static constexpr int shift = 4;
    static constexpr int side = 1 << shift;
    static constexpr int mask = side - 1;

    struct ChunkKey {
        int row, column;
        auto operator<=>(const ChunkKey&) const = default;
    };
    /// A stack is a ring: the bottom tile is "above" the top one.
    struct Stacked {
        KindIndex kind;
        std::uint32_t above;
    };
    static constexpr KindIndex stackBit = KindIndex{1} << 31;
    /// Each cell holds 0, or its kind plus one, or `stackBit` and the position of its top tile in `stacked_`.
    using Chunks = std::map<ChunkKey, std::array<KindIndex, std::size_t{side} * side>>;
    using Band = std::vector<const Chunks::value_type*>;

    static ChunkKey keyOf(Cell cell) { return {cell.y >> shift, cell.x >> shift}; }
    static int entryOf(Cell cell) { return (cell.y & mask) << shift | (cell.x & mask); }
    KindIndex storedAt(Cell cell) const;
    template <class Visit>
    void visitStored(Cell cell, KindIndex stored, Visit& visit) const {
        if (stored == 0)
            return;
        if (stored < stackBit) {
            visit(cell, stored - 1);
            return;
        }
        const std::uint32_t top = stored - stackBit;
        std::uint32_t at = top;
        do {
            at = stacked_[at].above;
            visit(cell, stacked_[at].kind);
        } while (at != top);
    }
    /// The chunks within `range` of the first chunk row from `row` on that has any.
    Band nextBand(const CellRange& range, int row) const;

    Chunks chunks_;
    std::vector<Stacked> stacked_;
    std::size_t size_ = 0;
};

} // namespace tilescope
