#pragma once

#include "model/project/item.hpp"

#include <cstdint>
#include <optional>

namespace tilescope {

// For formats whose maps number the tiles of all their tilesets in one run, as `Map::tilesets` records.

std::optional<SheetTileRef> tileWithGid(const Project& project, std::size_t map, std::uint64_t gid);
/// By the numbers of the tileset's own map if it has one, and else by those of `map`.
std::optional<std::uint64_t> gidOfTile(const Project& project, std::size_t map, const SheetTileRef& tile);

} // namespace tilescope
