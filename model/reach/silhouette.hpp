#pragma once

#include "model/movement/mover.hpp"

namespace tilescope {

/// A level's solids as they are seen from each of the four sides, which tells its inside from the open air around it,
/// and where the gaps in its shell are. In world pixels.
///
/// From a side, one looks along parallel lanes as far as the first solid. The open air is what can be seen across a
/// front of at least three quarters of the level, or past its ends. What is seen only through a smaller gap is inside.
class Silhouette {
public:
    enum class Side { Left, Right, Top, Bottom };

    /// Along a side. An end is infinite where no solid bounds it.
    struct Gap {
        double from = 0, to = 0;
        /// The depth from the side at which both its ends have begun.
        double rim = 0;

        double width() const { return to - from; }
        bool overlaps(const Gap& other) const { return from < other.to && other.from < to; }
    };
    /// A gap in the shell. Its area is one cell deep.
    struct Opening {
        Side side = Side::Bottom;
        Rect area;
    };

    /// Solids that are over a hundred thousand lanes from `centre` are left out.
    Silhouette(const Mover& mover, Vec2 centre);

    /// Whether a point is inside, rather than in the open air.
    bool holds(Vec2 point) const;
    bool isOpenAir(Vec2 point, Side side) const;
    /// Whether no solid lies between a point and a side.
    bool isClear(Vec2 point, Side side) const;
    /// The lanes around a point that are as clear as its own, which must be clear.
    Gap gapAt(Vec2 point, Side side) const;
    /// The gap that a clear point is seen through; nothing unless solids bound it at both ends.
    std::optional<Opening> openingToward(Vec2 point, Side side) const;
    /// What a move from the inside to the open air passes through.
    Opening openingBetween(Vec2 inside, Vec2 outside) const;

private:
    /// Depths grow away from the side. A lane with no solid is infinitely deep.
    struct View {
        /// For each lane, the depth of the first solid, and that to which the open air reaches.
        std::vector<double> solid, air;
    };

    const View& viewFrom(Side side) const { return views_[static_cast<std::size_t>(side)]; }
    /// Nothing beyond the ends of the level.
    std::optional<std::size_t> laneOf(Vec2 point, Side side) const;

    Vec2 cell_, pitch_;
    Vec2 origin_{0, 0};
    std::array<View, 4> views_;
};

} // namespace tilescope
