#pragma once

#include "model/reach/search_state.hpp"

// The search keeps only the cheapest way off the map at each place. These play further ways on from what it recorded,
// so that every opening has a walk of its own. For the platformer modes.
namespace tilescope {

/// A route, and further inputs that take the character from its end off the map.
struct Escape {
    Routes::Index route = Routes::start;
    std::vector<Hold> inputs;
    /// The feet in world pixels, from before it leaves the ground or the inside of the silhouette, to the end.
    std::vector<Vec2> path;
};

/// By walking off a ledge and letting go.
std::vector<Escape> escapesOffLedges(const SearchState& state);
/// The search's own, one for each run of neighbouring exits. These include the ways that need a jump or steering.
std::vector<Escape> escapesThroughExits(const SearchState& state);
/// By running or hopping on from a step into the open air. Nothing if that does not take it off the map.
std::optional<Escape> escapeFrom(const SearchState& state, const SearchState::Visit& crossing);

} // namespace tilescope
