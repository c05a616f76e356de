#pragma once

#include "model/ldtk/context.hpp"

namespace tilescope::ldtk {

/// Adds an entity to the map's last layer. The map's frame must be set.
void readEntity(Context& context, const Field& field, const LayerDefinition& layer, Map& map, std::size_t mapIndex);

} // namespace tilescope::ldtk
