#pragma once

#include "model/json/field.hpp"
#include "model/project/tileset.hpp"

#include <map>
#include <vector>

namespace tilescope::tiled {

/// One terrain for each colour of the tileset's Wang sets, or for each terrain of a file from before Tiled 1.5.
/// `tiles` holds the entry of each tile, by id.
std::vector<TerrainSet> readTerrains(const Field& content, const Tileset& tileset,
                                     const std::map<std::int64_t, Field>& tiles);

} // namespace tilescope::tiled
