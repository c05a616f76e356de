#pragma once

#include "model/project/item.hpp"

// The art and animation behind an item.

namespace tilescope {

/// What the item shows, if it is a tile or has sprites; an animated sprite is preferred.
const Look* lookOf(const Project& project, const Item& item);
/// The clip that the item is or plays.
std::shared_ptr<const Clip> clipOf(const Project& project, const Item& item);
/// The position that staggers the item's animation.
Cell staggerPosition(const Project& project, const Item& item);
/// The origin that the first sprite to play the clip gives it, in fractions of the frame.
Vec2 originOf(const Project& project, const Clip& clip);
/// The tileset tile that the item is or shows.
std::optional<SheetTileRef> sheetTileOf(const Project& project, const Item& item);

} // namespace tilescope
