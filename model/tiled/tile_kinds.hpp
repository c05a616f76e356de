#pragma once

#include "model/tiled/context.hpp"
#include "model/tiled/gid.hpp"

#include <span>
#include <unordered_map>

namespace tilescope::tiled {

/// What a gid shows by the numbers of `tilesets`, with no flip or fit yet.
TileKind tileFor(const Project& project, std::span<const NumberedTileset> tilesets, Gid gid);

/// What the diagonal flag of a gid does.
enum class DiagonalFlag { Flips, Turns };

/// Gives each gid in the cells of a map its place in `Map::tileKinds`.
class TileKinds {
public:
    /// The map must have its tilesets and its lattice.
    TileKinds(const Context& context, Map& map, DiagonalFlag diagonal)
        : context_(context), map_(map), diagonal_(diagonal) {}

    KindIndex of(Gid gid) {
        const auto [known, isNew] = known_.try_emplace(gid.packed, static_cast<KindIndex>(map_.tileKinds.size()));
        if (isNew)
            map_.tileKinds.add(inCell(gid));
        return known->second;
    }

private:
    TileKind inCell(Gid gid) const;

    const Context& context_;
    Map& map_;
    DiagonalFlag diagonal_;
    std::unordered_map<std::uint32_t, KindIndex> known_;
};

} // namespace tilescope::tiled
