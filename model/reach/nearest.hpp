#pragma once

#include "model/reach/search_state.hpp"

namespace tilescope {

/// The way to one of the query's targets, or else to the nearest place to it. It has no cause yet.
Reach::Target approachTo(const SearchState& state, std::size_t target);

} // namespace tilescope
