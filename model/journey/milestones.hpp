#pragma once

#include "model/journey/progress_graph.hpp"

namespace tilescope {

/// The pickups, doors and goals of a game, each after those that no way to it was found without.
std::vector<Reach::Milestone> milestonesOf(const JourneyContext& context, const ProgressGraph& graph);

} // namespace tilescope
