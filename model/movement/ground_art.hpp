#pragma once

#include "model/movement/mover.hpp"

// What looks like ground to a player, whatever the colliders say. Feet are in world pixels.
namespace tilescope {

/// For the top-down modes: whether a tile or a picture lies under the feet. Hidden layers and parallax do not count.
bool standsOnArt(const Mover& mover, Vec2 feet);

/// For the platformer modes: the tile at the feet that looks like more of the floor on which the character last stood,
/// at `lastStood`, in a cell where nothing blocks it. A backdrop is no such tile.
std::optional<TileRef> falseFloorAt(const Mover& mover, Vec2 feet, Vec2 lastStood);

} // namespace tilescope
