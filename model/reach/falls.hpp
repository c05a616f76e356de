#pragma once

#include "model/reach/search_state.hpp"

namespace tilescope {

/// The openings through which the search left the map, each once, from left to right.
std::vector<Reach::Fall> fallsOf(const SearchState& state);
/// The same for the top-down modes, which `fallsOf` hands on to this.
std::vector<Reach::Fall> topDownFallsOf(const SearchState& state);

} // namespace tilescope
