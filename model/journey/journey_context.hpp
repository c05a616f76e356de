#pragma once

#include "model/journey/inventories.hpp"
#include "model/reach/reach.hpp"

#include <map>

namespace tilescope {

/// What the parts of a search through a game share. All that it is given must outlive it.
struct JourneyContext {
    JourneyContext(const Playfield& field, const ReachQuery& asked, Progress& watched);

    /// The query's targets come first among `places`, and then its goals.
    bool isGoal(std::size_t place) const { return place >= query.targets.size(); }
    std::uint64_t stepsLeft() const { return query.budget - std::min(steps, query.budget); }

    const Playfield& playfield;
    const ReachQuery& query;
    Progress& progress;
    std::vector<Landmark> places;
    Inventories inventories;
    /// For each warp that the search follows.
    std::map<Device::Index, Stance> warpEnds;
    /// Those that count against the budget.
    std::uint64_t steps = 0;
};

/// Whether the way through a map can depend on what the character holds or uses there.
bool hasProgress(const Playfield& playfield);

} // namespace tilescope
