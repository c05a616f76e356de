#pragma once

#include "model/reach/search_state.hpp"

namespace tilescope {

/// Whether a platformer level is played under a roof: its start, a goal if it has any, and most of the ground that was
/// reached are inside its silhouette, and neither side is mostly open. The top of such a level is then no part of it.
bool isIndoors(const SearchState& state);

} // namespace tilescope
