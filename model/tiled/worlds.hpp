#pragma once

#include "model/reading/reading.hpp"

#include <string>
#include <vector>

namespace tilescope::tiled {

/// A map that a world's file puts somewhere.
struct WorldEntry {
    std::string path;
    Vec2 at{0, 0};
    Source source;
};

/// Those that it lists and that exist, then those of `maps` in its folder that its patterns match.
std::vector<WorldEntry> readWorld(Reading& reading, const std::string& path, const std::vector<std::string>& maps);

} // namespace tilescope::tiled
