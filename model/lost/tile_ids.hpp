#pragma once

#include "model/project/format.hpp"

#include <cstdint>

namespace tilescope::lost {

/// The fields of a Lost tile id.
struct LostTileId {
    int x = 0, y = 0;
    int order = 0;
    bool flipX = false, flipY = false;
    /// Bits 48 to 63, which have no meaning.
    unsigned reserved = 0;

    static LostTileId decode(std::uint64_t id);
    std::uint64_t encode() const;
};

/// How the ids are packed, and the tiles that they name.
Format::TileNumbers tileNumbers();

} // namespace tilescope::lost
