#pragma once

#include "model/geometry/lattice.hpp"
#include "model/json/field.hpp"
#include "model/project/tile_grid.hpp"

namespace tilescope::tiled {

/// From the root of a map.
Lattice latticeOf(const Field& map);

/// The box around all cells of the range.
Rect boxAround(const Lattice& lattice, const CellRange& cells);

/// The ground that the cells take up. Ragged edges are left out, since a neighbour's cells reach in between them.
Polygon footprintOf(const Lattice& lattice, const CellRange& cells);

} // namespace tilescope::tiled
