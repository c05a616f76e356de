#pragma once

#include "model/base/progress.hpp"
#include "model/geometry/rect_index.hpp"
#include "model/movement/landmarks.hpp"
#include "model/movement/mover.hpp"

namespace tilescope {

/// What to search for. Lengths are map pixels.
struct ReachQuery {
    static constexpr std::uint64_t usualBudget = 500'000'000;

    std::size_t map = 0;
    /// Its inputs are not used. With no start, the map's only spawn.
    Walk walk;
    std::vector<Landmark> targets;
    /// Ground is a trap if no way leads from it to any of this many of the first targets; with 0, back to the start.
    std::size_t goalCount = 0;
    /// How near the character's box must come to a target.
    double within = 0;
    /// The most steps to try.
    std::uint64_t budget = usualBudget;
};

/// Where a character can get to. Lengths are map pixels.
struct Reach {
    /// Inputs that take the character from the start to `at`.
    struct Way {
        Vec2 at{0, 0};
        std::vector<Hold> inputs;
    };
    struct Target {
        Landmark landmark;
        /// Nothing if no way was found.
        std::optional<Way> way;
        /// Without a way: how near the box came, and where its feet then were.
        double nearest = 0;
        Vec2 nearestFrom{0, 0};
    };
    struct Trap {
        Way way;
        Rect area;
    };
    struct Snag {
        Way way;
        ColliderRef collider;
        double height = 0;
    };
    /// Rectangles that do not overlap, with an index over them.
    struct Region {
        std::vector<Rect> parts;
        RectIndex index;
    };

    std::size_t map = 0;
    /// Without inputs.
    Walk walk;
    bool standIn = false;
    /// The budget ran out: what has no way may only not have been tried yet.
    bool partial = false;
    std::uint64_t steps = 0;
    /// Positions that are nearer to each other than this, across and up, were taken for the same.
    Vec2 resolution{0, 0};

    std::vector<Target> targets;
    std::vector<Trap> traps;
    std::vector<Way> falls;
    std::vector<Snag> snags;
    /// Where the character's box can be, to within the resolution; and where it can stand.
    Region space, ground;

    Walk walkOf(const Way& way) const;
    /// How fine the search was, and what it does not show, in sentences.
    std::string caveat() const;
};

/// Tries inputs with the real step function. The same query always gives the same result. Throws `Error` for a name
/// that matches nothing or a start that leads nowhere, and `Cancelled` if `progress` says so.
Reach findReach(const Project& project, const ReachQuery& query, Progress& progress);

/// One result of a search, for a list.
struct ReachLine {
    enum class Kind { Reached, Missed, Unknown, Trap, Fall, Snag };
    Kind kind = Kind::Reached;
    std::string text;
    Rect area;
    /// Into the `Reach`; null if no way was found.
    const Reach::Way* way = nullptr;
};
/// The targets, traps, falls and snags, in that order.
std::vector<ReachLine> linesOf(const Project& project, const Reach& reach);
/// "3 of 4 targets reached; 1 trap, 0 falls, 2 snags"
std::string summaryOf(const Reach& reach);

} // namespace tilescope
