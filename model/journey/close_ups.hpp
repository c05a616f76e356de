#pragma once

#include "model/journey/walker.hpp"

namespace tilescope {

/// The charts keep no routes. So for the falls and snags of a game, and for how near it comes to each target that it
/// misses, this walks to a few zones of each map and searches the map from there as if it were a level of its own. It
/// adds to `reach`, which must have its targets and its rooms.
void addCloseUps(JourneyContext& context, const ProgressGraph& graph, Walker& walker, Reach& reach);

} // namespace tilescope
