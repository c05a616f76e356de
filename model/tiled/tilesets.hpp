#pragma once

#include "model/tiled/context.hpp"

namespace tilescope::tiled {

// These return a position in `Project::tilesets`. A tileset that cannot be read is there too, with no tiles.

std::size_t tilesetAt(Context& context, const std::string& path);

/// For one entry of a map's tilesets, which holds the tileset or names its file.
std::size_t tilesetOf(Context& context, const Field& entry, std::size_t map);

/// One more than the highest id of a tile.
std::int64_t idCountOf(const Tileset& tileset);

} // namespace tilescope::tiled
