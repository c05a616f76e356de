#pragma once

#include "model/diff/change_log.hpp"

namespace tilescope {

/// Logs each cell whose value differs, on the layers that both maps have. `base` gives the map.
void compareCells(const Map& before, const Map& after, std::span<const Pairing> layers, const Change& base,
                  ChangeLog& log);

} // namespace tilescope
