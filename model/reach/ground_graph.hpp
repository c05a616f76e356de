#pragma once

#include "model/movement/stance.hpp"
#include "model/project/tile_grid.hpp"
#include "model/reach/block_grid.hpp"
#include "model/reach/routes.hpp"

#include <queue>

namespace tilescope {

/// The places where the character has stood, gathered into pieces that it can walk along both ways, and which pieces
/// lead to which. In world pixels.
class GroundGraph {
public:
    using Index = std::uint32_t;
    /// A spot at the very edge of a ledge or against a wall is kept beside the one that a whole stride reaches.
    enum class Fit { Stride, Edge };

    struct Spot {
        Vec2 feet{0, 0};
        Routes::Index route = Routes::start;
        /// Nothing until it is explored. Till then a better route may replace it.
        std::optional<Index> piece;
        AtDevice atDevice = AtDevice::No;
    };
    struct Piece {
        /// The spot at which it was entered.
        Index entry = 0;
        /// Spots of other pieces. It may have more, behind flights that were tried from elsewhere first.
        std::vector<Index> exits;
        /// The first steps of the flights from it.
        std::vector<std::pair<Index, Press>> launches;
        /// Or the start, which leads to the goal if anything does.
        bool reachesGoal = false;
        /// Every way on from it has been tried, and none leads to the goal.
        bool isDeadEnd = false;
    };

    /// Feet within `pitch` of each other are one spot. `origin` is the middle of one.
    GroundGraph(Vec2 origin, Vec2 pitch) : origin_(origin), pitch_(pitch) {}

    Cell cellOf(Vec2 feet) const { return CellRange::cellAt((feet - origin_) / pitch_ + 0.5); }
    std::optional<Index> spotAt(Vec2 feet, Fit fit) const {
        const Cell cell = cellOf(feet);
        const Block* block = grids_[static_cast<int>(fit)].find(blockOf(cell));
        const Index stored = block != nullptr ? (*block)[slotOf(cell)] : 0;
        return stored != 0 ? std::optional(stored - 1) : std::nullopt;
    }
    /// Of the spot that a whole stride reaches there.
    std::optional<Index> pieceAt(Vec2 feet) const {
        const auto spot = spotAt(feet, Fit::Stride);
        return spot ? spots[*spot].piece : std::nullopt;
    }
    /// Replaces an unexplored one in the same place.
    Index put(const Spot& spot, Fit fit);
    /// Of the spots that no piece has yet, the one with the cheapest route.
    std::optional<Index> nextEntry();
    void await(Index spot, std::uint32_t cost) { waiting_.emplace(cost, spot); }

    /// Marks the pieces from which known exits lead to one that reaches the goal.
    void spreadGoal();

    std::deque<Spot> spots;
    std::deque<Piece> pieces;

private:
    /// For each of 16 x 16 cells, one more than the index of its spot, or 0.
    using Block = std::array<Index, 256>;
    static Cell blockOf(Cell cell) { return {cell.x >> 4, cell.y >> 4}; }
    static int slotOf(Cell cell) { return (cell.y & 15) << 4 | (cell.x & 15); }

    Vec2 origin_, pitch_;
    /// One for each `Fit`.
    mutable std::array<BlockGrid<Block>, 2> grids_;
    std::priority_queue<std::pair<std::uint32_t, Index>, std::vector<std::pair<std::uint32_t, Index>>, std::greater<>>
        waiting_;
};

} // namespace tilescope
