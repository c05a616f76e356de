#pragma once

#include "model/reach/search_state.hpp"

namespace tilescope {

// One search of one map, in whichever mode, and what is read from its record.

enum class Depth { Ways, WaysAndDeadEnds };
/// Fills the state, and the parts of the answer that only the search itself knows: whether it is partial, its
/// resolution and its snags.
void explore(SearchState& state, Depth depth, Reach& reach);
/// Adds the targets, traps, falls and the room, and then the unvisited floors and the causes of misses.
void readRecord(const SearchState& state, Reach& reach);

/// Joins feet that lie side by side at one height into lines. All are in map pixels, and so is `pitch`.
Reach::Region groundAlong(std::vector<Vec2> places, double pitch);
/// The feet of the spots that the search has stood on, in map pixels. There are none in the top-down modes.
std::vector<Vec2> placesStoodOn(const SearchState& state);

} // namespace tilescope
