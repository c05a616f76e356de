#pragma once

#include "model/project/project.hpp"

namespace tilescope {

/// Where tiles lie in `after` that have other shapes than the same tiles had in `before`, with each one's map.
std::vector<std::pair<std::size_t, Rect>> areasWithNewShapes(const Project& before, const Project& after);

} // namespace tilescope
