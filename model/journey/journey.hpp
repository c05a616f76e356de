#pragma once

#include "model/reach/reach.hpp"

namespace tilescope {

/// What a search through a game is asked for.
enum class JourneyScope { Targets, Everything };

/// Searches a game in which progress matters: doors, warps and abilities, or several maps. It completes an answer that
/// `setOut` began. Throws as `findReach` does.
void searchJourney(const Playfield& playfield, const ReachQuery& query, JourneyScope scope, Reach& reach,
                   Progress& progress);

} // namespace tilescope
