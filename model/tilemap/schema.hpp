#pragma once

#include "model/json/field.hpp"

namespace tilescope::tilemap {

/// A part of a file whose types the runtime checks.
enum class Schema { Map, Tile, LegacyTile, NodesFile, Node, Emitter, SpriteClips, Character, TileShapes, RegionShapes };

/// Reports each value at or below `field` that makes the runtime refuse the file, whether or not tilescope uses it.
/// Call it before reading the field, so that these reports come first. The readers then put up with more.
void checkTypes(const Field& field, Schema schema);

} // namespace tilescope::tilemap
