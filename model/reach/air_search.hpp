#pragma once

#include "model/base/hash.hpp"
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
    /// A state of flight: its column, and a hash of all the rest.
    struct State {
        std::uint64_t band = 0;
        int column = 0;
        bool operator==(const State&) const = default;

        FlightSet::Key key() const { return {hashMix(band, column >> 6), std::uint64_t{1} << (column & 63)}; }
    };

    /// A stance in the air, and the press that was held for some steps to get there from another. There are millions,
    /// so it keeps only what the runtime's modes have of a stance.
    struct Node {
        Vec2 feet{0, 0};
        double speedY = 0;
        /// The band that its next step leads to, if that is the same whichever way it steers; or else 0.
        std::uint64_t nextBand = 0;
        std::uint32_t contacts = 0;
        std::uint32_t before = 0, steps = 0, cost = 0;
        /// Set once something has needed it, and from the start for the stance that a launch leaves.
        std::optional<Routes::Index> route;
        Press press;
        AtDevice atDevice = AtDevice::No;
        bool onGround = false;
        /// Whether a wall refused its last step across.
        bool isAtWall = false;

        static Node at(const Stance& stance) {
            return {.feet = stance.feet,
                    .speedY = stance.speedY,
                    .contacts = stance.contacts,
                    .atDevice = stance.atDevice,
                    .onGround = stance.onGround};
        }
        Stance stance() const {
            return {.feet = feet, .speedY = speedY, .onGround = onGround, .contacts = contacts, .atDevice = atDevice};
        }
    };
    enum class Merging { Never, AtOnce };

    void fly(std::uint32_t from, Press press, Merging merging);
    /// Flies on from a node with another push of the stick.
    void steer(std::uint32_t from, int stick);
    /// Tries part strides, for a gap in the ceiling that is barely wider than the body.
    void slipPastCeiling(std::uint32_t from);
    /// Closes the gap that whole strides leave to a wall, for a lip that they reach from some starts and not from
    /// others.
    void hugWall(std::uint32_t from);

    State stateOf(const Stance& stance) const;
    Routes::Index routeTo(std::uint32_t node);

    SearchState& state_;
    std::vector<Node> nodes_;
    FlightSet tried_;
    /// With neither devices nor other maps to meet, a step through open air only moves the character.
    bool isAirEmpty_ = !state_.mover.terrain().hasDevices() && state_.mover.solids().borders().neighbours.empty();
};

} // namespace tilescope
