#pragma once

#include "model/reach/free_space.hpp"

// The floors of a level as its shapes give them, whether or not a search came there. For the platformer modes.
namespace tilescope {

/// In map pixels, from left to right: the floors that have room to stand and are open to the air that the character got
/// to, but of which no part is in `stoodOn`.
std::vector<Rect> unvisitedFloors(const Mover& mover, const FreeSpace& space, const Reach::Region& stoodOn);

/// Feet, in map pixels, for a map that names no start: on its leftmost stretch of lowest ground. Nothing if it has
/// none, and in the top-down modes.
std::optional<Vec2> guessStart(const Mover& mover);

} // namespace tilescope
