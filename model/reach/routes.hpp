#pragma once

#include "model/walk/walk.hpp"

#include <deque>
#include <functional>

namespace tilescope {

/// Controls as the search tries them. A stick that is pushed only part of the way does what a game's uneven frame times
/// do: it shifts the character off the lattice of whole strides.
struct Press {
    static constexpr int full = 8;

    std::int8_t x = 0, y = 0;
    bool jump = false, dash = false;

    /// In eighths.
    static Press of(Cell stick, bool jump = false) {
        return {static_cast<std::int8_t>(stick.x), static_cast<std::int8_t>(stick.y), jump};
    }
    Controls controls() const { return {Vec2{x, y} / double{full}, jump, dash}; }
    bool operator==(const Press&) const = default;
};

/// A tree of input sequences that share their beginnings.
class Routes {
public:
    using Index = std::uint32_t;
    /// Adds a route when it is called. Most places that the search comes to never need theirs.
    using Maker = std::function<Index()>;
    /// The empty route.
    static constexpr Index start = 0;

    Index add(Index before, Press press, std::uint32_t steps = 1);
    /// What `add` would give it. Lower is shorter, and more as a person plays.
    std::uint32_t costAfter(Index before, Press press, std::uint32_t steps = 1) const;
    std::uint32_t costOf(Index route) const { return legs_[route].cost; }
    Press lastPressOf(Index route) const { return legs_[route].press; }
    std::vector<Hold> inputsOf(Index route) const;
    /// One for each step from `earlier`, which must be on the way to `route`.
    std::vector<Press> pressesBetween(Index earlier, Index route) const;
    std::size_t size() const { return legs_.size(); }
    /// Forgets the routes that were added since it had this size.
    void truncate(std::size_t size) { legs_.resize(size); }

    /// Of one more step, after a step with `last`.
    static std::uint32_t stepCost(Press last, Press next);

private:
    struct Leg {
        Index before = start;
        std::uint32_t cost = 0, steps = 0;
        Press press;
    };
    std::deque<Leg> legs_{Leg{}};
};

} // namespace tilescope
