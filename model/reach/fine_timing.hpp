#pragma once

#include "model/reach/aims.hpp"
#include "model/reach/footings.hpp"
#include "model/reach/trail.hpp"

namespace tilescope {

/// Inputs from a footing, one for each step.
struct Attempt {
    Footings::Index origin = 0;
    std::vector<Press> presses;
};

/// Takes a flight that came near to an aim, and changes its take-off and the timing of its presses for as long as that
/// brings it nearer. This finds what hangs on one step or one pixel, which buckets lose. The changes are drawn from a
/// fixed sequence, so the result is the same on every run. It may take off from any footing for which `mayLeave` holds.
/// Nothing if it does not get there. Throws `SearchState::Exhausted`.
std::optional<Attempt> tuneToward(const Aim& aim, const Trail::Mark& nearMiss, SearchState& state,
                                  const Footings& footings, const std::function<bool(Footings::Index)>& mayLeave);

} // namespace tilescope
