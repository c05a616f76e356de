#pragma once

#include "model/tiled/context.hpp"
#include "model/tiled/document.hpp"

namespace tilescope::tiled {

/// Reads the layers and groups of a map that has its lattice and its tilesets, and will have the position `mapIndex`.
/// Returns the box around the cells that have a tile, if any has.
std::optional<CellRange> readLayers(Context& context, const Document& document, Map& map, std::size_t mapIndex);

} // namespace tilescope::tiled
