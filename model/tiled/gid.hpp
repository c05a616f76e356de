#pragma once

#include "model/geometry/transform.hpp"
#include "model/project/format.hpp"

#include <array>
#include <cstdint>

namespace tilescope::tiled {

/// The number by which a cell or an object names a tile, with the flags in its top four bits.
struct Gid {
    static constexpr BitField number{"gid", "gid", 0, 28};
    static constexpr BitField turn{"rotate120", "turn", 28, 1};
    static constexpr BitField diagonal{"flipDiagonal", "diagonal", 29, 1};
    static constexpr BitField vertical{"flipY", "flip y", 30, 1};
    static constexpr BitField horizontal{"flipX", "flip x", 31, 1};
    static constexpr std::array fields{number, turn, diagonal, vertical, horizontal};

    std::uint32_t packed = 0;

    /// 0 is no tile.
    std::int64_t plain() const { return static_cast<std::int64_t>(number.in(packed)); }

    Flip flip() const { return {horizontal.in(packed) != 0, vertical.in(packed) != 0, diagonal.in(packed) != 0}; }

    /// In degrees. On a hexagonal map this takes the place of the diagonal flip.
    double hexagonalTurn() const { return static_cast<double>(60 * diagonal.in(packed) + 120 * turn.in(packed)); }
};

} // namespace tilescope::tiled
