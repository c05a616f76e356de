#pragma once

#include "model/json/field.hpp"
#include "model/project/project.hpp"

namespace tilescope::tiled {

/// Reports what is wrong with the numbers in a map that has been read from `root`: tilesets whose gids overlap, ids
/// that Tiled would hand out again, and properties that refer to no object.
void checkNumbers(const Project& project, std::size_t map, const Field& root, FindingSink& sink);

} // namespace tilescope::tiled
