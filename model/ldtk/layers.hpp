#pragma once

#include "model/ldtk/context.hpp"

namespace tilescope::ldtk {

/// Fills in the map's layers, tiles and entities from "layerInstances". Its frame must be set.
void readLayers(Context& context, const Field& instances, Bulk& bulk, Map& map, std::size_t mapIndex);

} // namespace tilescope::ldtk
