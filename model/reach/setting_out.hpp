#pragma once

#include "model/reach/reach.hpp"

namespace tilescope {

/// An answer that says who starts where, and as yet nothing else. Throws `Error` if there is no start, or if nothing
/// could come of a search from it.
Reach setOut(const Playfield& playfield, const ReachQuery& query);

/// For a search that found no ground, no goal and no other map.
[[noreturn]] void refuseStartOverNothing(const Reach& reach);

} // namespace tilescope
