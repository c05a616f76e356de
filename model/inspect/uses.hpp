#pragma once

#include "model/inspect/description.hpp"

#include <functional>

// Between what a project defines and where its maps use it.
namespace tilescope {

std::vector<EntityRef> instancesOf(const Project& project, DefinitionRef definition);

/// Whether `kind` is that tile of the sheet, however it is flipped.
bool showsTile(const Project& project, const TileKind& kind, const SheetTileRef& tile);
/// At most `limit`, map by map.
std::vector<TileRef> usesOf(const Project& project, const std::function<bool(const TileKind&)>& wanted,
                            std::size_t limit);
/// How often each rectangle of the tileset's image is used by tiles, sprites and objects, in all maps.
std::map<PixelRect, std::size_t> useCounts(const Project& project, std::size_t tileset);

} // namespace tilescope
