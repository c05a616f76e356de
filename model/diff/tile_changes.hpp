#pragma once

#include "model/diff/change_log.hpp"

namespace tilescope {

/// Logs the tiles that differ on each pair of layers of one map. `base` gives the map.
void compareTiles(const Edition& oldEdition, const Scene& before, const Edition& newEdition, const Scene& after,
                  std::span<const Pairing> layers, const Change& base, ChangeLog& log);

} // namespace tilescope
