#pragma once

#include "model/tiled/document.hpp"
#include "model/tiled/tile_kinds.hpp"

namespace tilescope::tiled {

/// Fills the grid of a tile layer, whose lattice must be set. Data that goes wrong is reported and kept up to there.
/// Returns the box around the cells that have a tile, if any has.
std::optional<CellRange> readCells(const Document& document, const Field& field, TileKinds& kinds, Layer& layer,
                                   FindingSink& sink);

} // namespace tilescope::tiled
