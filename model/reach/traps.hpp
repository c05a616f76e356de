#pragma once

#include "model/reach/search_state.hpp"

namespace tilescope {

/// The dead ends that the search found, each once, in the order of finding.
std::vector<Reach::Trap> trapsOf(const SearchState& state);

} // namespace tilescope
