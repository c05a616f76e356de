#pragma once

#include "model/reach/coverage.hpp"
#include "model/reach/ground_graph.hpp"

namespace tilescope {

/// What the searches on the ground and in the air share: the budget, and the record of what they have come to.
/// Positions are world pixels.
class Expedition {
public:
    /// Thrown when the budget is spent. What has been recorded stays valid.
    struct Exhausted : std::exception {};

    /// How a position was come to. Most are never kept, so the route is only made on demand.
    struct Arrival {
        Vec2 feet;
        std::uint32_t cost;
        const std::function<Routes::Index()>& route;
    };
    struct Best {
        Vec2 feet{0, 0};
        Routes::Index route = Routes::start;
    };

    Expedition(const Mover& whom, const ReachQuery& query, Progress& progress);

    /// Counts against the budget.
    Stride step(const Stance& from, Press press);
    /// Records the targets there. Returns whether the search may go on from it, which it may not off the map.
    bool arrive(Vec2 from, const Arrival& arrival);
    /// Records a spot that the current piece leads to, and returns it.
    GroundGraph::Index land(const Arrival& arrival);

    std::uint64_t steps() const { return steps_; }
    /// How finely positions are told apart.
    Vec2 pitch() const { return pitch_; }

    const Mover& mover;
    Routes routes;
    GroundGraph graph;
    Coverage coverage;
    /// The piece that is being explored, and that moves start from.
    GroundGraph::Piece* piece = nullptr;

    std::vector<std::optional<Best>> targets;
    /// Where it crosses the edge of the map, by (side, position along it in strides).
    std::map<std::pair<int, int>, Best> exits;

private:
    void keepIfBetter(std::optional<Best>& best, const Arrival& arrival) const;
    void noteExit(Vec2 from, const Arrival& arrival);

    const ReachQuery& query_;
    Progress& progress_;
    Vec2 pitch_;
    std::uint64_t steps_ = 0;
    std::uint64_t reportedPermille_ = 0;
};

} // namespace tilescope
