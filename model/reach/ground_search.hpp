#pragma once

#include "model/movement/ground_art.hpp"
#include "model/reach/air_search.hpp"
#include "model/reach/snags.hpp"

namespace tilescope {

/// Walks along each piece of ground that the character comes to, and sends it into the air from every spot.
class GroundSearch {
public:
    explicit GroundSearch(SearchState& state) : state_(state), air_(state), snags_(state) {}

    // Both throw `SearchState::Exhausted`.
    /// Until nothing is left to try.
    void explore();
    /// `explore` tries each flight once, so it misses exits. This tries them again from each piece that seems to lead
    /// nowhere, before it is called a dead end.
    void findDeadEnds();

    const std::vector<Reach::Snag>& snags() const { return snags_.found(); }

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
    /// Goes straight on from a slip that ended beside a known spot. That spot may be just outside the passage, so the
    /// two must not be taken for the same.
    void enterPassage(const Spot& spot, Press slip, Stance stance, Cell way);
    /// Takes the place that a step from `spot` came to into the piece, or else notes it as an exit. Returns whether
    /// the piece has gained a spot.
    bool stepTo(const Spot& spot, Press press, const Stance& to, Fit fit);
    /// Top-down, the art is explored before what lies off it, so that only its own edges are taken for falls. This
    /// moves on to the rest once the art is done.
    bool hasUnwalked();
    /// Whether it stands at, or next to, where it came to rest after the start. Spots must be asked in the order of
    /// exploring.
    bool isAtStart(Vec2 feet);
    Stance stanceOn(const Spot& spot) const {
        return {.feet = spot.feet, .onGround = !topDown_, .atDevice = spot.atDevice};
    }
    void setOut(const Stance& start);

    SearchState& state_;
    AirSearch air_;
    bool topDown_ = isTopDown(state_.mover.motion().mode);
    SnagList snags_;
    std::optional<Vec2> restingPlace_;
    std::deque<std::pair<GroundGraph::Index, Fit>> unwalked_, offArt_;
    bool keepsToArt_ = false;
};

} // namespace tilescope
