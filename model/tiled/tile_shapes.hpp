#pragma once

#include "model/tiled/context.hpp"

namespace tilescope::tiled {

/// Reads the objects of a tile as its colliders. `grid` is the tileset's, and `colliderBox` must be set.
void readTileShapes(Context& context, const Types& types, const Field& tile, const Field& grid,
                    TileDefinition& definition);

} // namespace tilescope::tiled
