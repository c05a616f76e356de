#pragma once

#include "model/lost/context.hpp"

namespace tilescope::lost {

/// A rectangle of a tileset, playing its tile's own frames or the tileset's if there are any.
Look tilesetLook(const Tileset& tileset, PixelRect rect);

/// Decodes a tile id against the tilesets that were read.
TileKind tileKindOf(const Context& context, std::uint64_t id);

} // namespace tilescope::lost
