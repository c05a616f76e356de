#pragma once

#include "model/reach/footings.hpp"
#include "model/reach/trail.hpp"

namespace tilescope {

/// One best-first search in the mode `standard`, from some footings, at one grain.
///
/// A *flight* holds some buttons until it lands, or comes to a bucket of the air that this flood has been in. Each new
/// bucket on its way keeps the flight's exact state, and is where other flights later branch off. Flights from a
/// footing run to their ends whatever they meet, since they go the farthest and are the most natural.
class Flood {
public:
    /// Whether it goes on from the footings that it lands on, or only from those that it is given.
    enum class Spread { Everywhere, OneFlight };

    Flood(SearchState& state, Footings& footings, int fineness, Spread spread);

    /// Lower ranks are tried first. A way adds its cost to the rank of the footing that it leaves.
    void add(Footings::Index footing, std::uint32_t rank);
    /// Plays these inputs from a footing, and goes on from their end.
    void follow(Footings::Index origin, std::span<const Press> presses);
    /// Until nothing is left to try, or `isEnough` says so. Throws `SearchState::Exhausted`, also when it is full.
    void run(const std::function<bool()>& isEnough);
    /// Whether it holds all the memory that one flood may.
    bool isFull() const;

    /// The footings that it has gone on from.
    const std::vector<Footings::Index>& visited() const { return visited_; }
    bool hasLeft(Footings::Index footing) const;
    const Trail& trail() const { return trail_; }
    double pitch() const { return grain_.pitch(); }

private:
    /// Some steps with one press.
    struct Stint {
        Press press;
        std::uint32_t steps = 0;
    };
    /// A state, and how it was come to: by a route, some steps with a button down, and some with it let go. Most are
    /// never kept, so their own routes are made only on demand.
    struct Node {
        Stance stance;
        Footings::Index origin = 0;
        Routes::Index before = Routes::start;
        Stint opening, rest;
        std::uint32_t cost = 0, rank = 0;
        AirGrain::Beside beside;

        Press lastPress() const { return rest.steps > 0 ? rest.press : opening.press; }
    };
    /// What waits at one rank.
    struct Batch {
        std::vector<Footings::Index> footings;
        std::vector<Node> nodes;
    };
    enum class Merging { Never, Soon };

    /// The moves that follow begin there.
    Node nodeOn(Footings::Index index, std::uint32_t rank);
    void leaveFooting(Footings::Index index, std::uint32_t rank);
    /// Tries part strides: up to the last pixel before a drop, and into a hole that a whole one would pass over.
    void edgeAlong(const Node& from, int way);
    /// Tries part strides, for a gap in the ceiling that is barely wider than the body.
    void slipPastCeiling(const Node& below);
    void branch(const Node& node);
    void tryEachMove(const Node& node);

    /// `from` must have its route made.
    void fly(const Node& from, Press press, Merging merging, GroundGrain::Fit fit = GroundGrain::Fit::Stride);
    /// Takes one step and records it. Nothing if the flight cannot go on.
    std::optional<StepDeeds> advance(Node& node, Press press);
    /// The press for the next step of a flight, in which buttons are held only for as long as they act.
    Press heldOn(Press press, const Stance& stance) const;
    void land(const Node& node, const GroundGrain::Key& key);
    void keep(const Node& node);
    Routes::Index routeTo(const Node& node) const;
    /// The same state, with its route made.
    Node settled(const Node& node) const;

    SearchState& state_;
    Footings& footings_;
    const Mover& mover_ = state_.mover;
    const StandardMoves& moves_ = mover_.standardMoves();
    AirGrain grain_;
    Spread spread_;
    FlightSet tried_;
    Trail trail_;
    std::map<std::uint32_t, Batch> waiting_;
    std::size_t waitingNodes_ = 0;
    /// One more than the lowest at which each footing has been added; 0 once it has been left.
    std::unordered_map<Footings::Index, std::uint32_t> ranks_;
    std::vector<Footings::Index> visited_;
};

} // namespace tilescope
