#pragma once

#include "model/reach/air_search.hpp"

#include <set>

namespace tilescope {

/// Walks along each piece of ground that the character comes to, and sends it into the air from every spot.
class GroundSearch {
public:
    struct Snag {
        Expedition::Best place;
        ColliderRef collider;
        /// World pixels.
        double height = 0;
    };

    explicit GroundSearch(Expedition& expedition) : expedition_(expedition), air_(expedition) {}

    // Both throw `Expedition::Exhausted`.
    /// Until nothing is left to try.
    void explore(const Stance& start);
    /// `explore` tries each flight once, so it misses exits. This tries them again from each piece that seems to lead
    /// nowhere, before it is called a dead end.
    void findDeadEnds();

    /// In the order of finding, one for each collider and cell.
    const std::vector<Snag>& snags() const { return snags_; }

private:
    using Fit = GroundGraph::Fit;
    using Spot = GroundGraph::Spot;

    void explorePiece(GroundGraph::Index entry);
    void exploreEntries();
    void launchFrom(GroundGraph::Piece& piece);
    /// Searches on from a piece until it finds the goal. Failing that, all that it came to are dead ends.
    void retry(GroundGraph::Index first);
    void walkAlong(GroundGraph::Index from, int way);
    void roam(const Spot& spot, Fit fit);
    /// Tries part strides across `way`, for a passage that is barely wider than the body.
    void slipPastWall(const Spot& spot, Cell way);
    /// Takes the place that a step from `spot` came to into the piece, or else notes it as an exit.
    void stepTo(const Spot& spot, Press press, Vec2 feet, Fit fit);
    /// `up` points away from the surface that the character moves along.
    void noteSnag(const Spot& spot, Press press, const Refusal& refusal, Vec2 up);
    Stance stanceOn(const Spot& spot) const { return {spot.feet, 0, !topDown_}; }

    Expedition& expedition_;
    AirSearch air_;
    bool topDown_ = isTopDown(expedition_.mover.motion().mode);
    std::deque<std::pair<GroundGraph::Index, Fit>> unwalked_;
    std::vector<Snag> snags_;
    std::set<std::pair<const Solid*, std::uint64_t>> snagged_;
};

} // namespace tilescope
