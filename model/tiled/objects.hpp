#pragma once

#include "model/tiled/context.hpp"

namespace tilescope::tiled {

/// Reads the objects of an object layer into `map`, which will have the position `mapIndex` in the project.
/// The layer is the map's last.
void readObjects(Context& context, const Types& types, const Field& layer, Map& map, std::size_t mapIndex);

} // namespace tilescope::tiled
