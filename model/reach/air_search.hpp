#pragma once

#include "model/reach/flight_set.hpp"
#include "model/reach/search_state.hpp"

namespace tilescope {

/// Follows jumps and falls to everywhere that they land, steering every way at every step.
///
/// Two flights are taken for the same if they are in one column of strides, at one step of their arc, and their arcs
/// peak at the same height. The peak does not change along an arc, so errors do not add up.
class AirSearch {
public:
    /// The first step of a flight.
    struct Launch {
        Stance from;
        Routes::Index route = Routes::start;
        Press press;
    };

    explicit AirSearch(SearchState& state) : state_(state) {}

    /// A steered flight ends where it meets one that has been tried, in this call or an earlier one.
    void explore(std::span<const Launch> launches);
    /// Lets the flights that have been tried be tried again.
    void forget() { tried_ = {}; }

private:
    /// A stance in the air, and the press that was held for some steps to get there from another.
    struct Node {
        Stance stance;
        std::uint32_t before = 0, steps = 0, cost = 0;
        Press press;
        /// Whether a wall refused its last step across.
        bool isAtWall = false;
        /// Set once something has needed it, and from the start for the stance that a launch leaves.
        std::optional<Routes::Index> route;
    };
    enum class Merging { Never, AtOnce };

    void fly(std::uint32_t from, Press press, Merging merging);
    /// Tries part strides, for a gap in the ceiling that is barely wider than the body.
    void slipPastCeiling(std::uint32_t from);
    /// Closes the gap that whole strides leave to a wall, for a lip that they reach from some starts and not from
    /// others.
    void hugWall(std::uint32_t from);
    FlightSet::Key keyOf(const Stance& stance) const;
    Routes::Index routeTo(std::uint32_t node);

    SearchState& state_;
    std::vector<Node> nodes_;
    FlightSet tried_;
};

} // namespace tilescope
