#pragma once

#include "model/diff/change.hpp"

namespace tilescope {

// These move what follows from a change into its `Change::folded`.

/// For the changes of one map: the tiles of a derived layer go under the nearest edit that its rules look at, or else
/// under a change of its recipe. Those that neither explains stay.
void foldDerivedTiles(std::vector<Change>& changes, const Map& before, const Map& after);

/// The rules are run anew for a map that is resized. So its derived tiles that are still listed go under the change of
/// its frame, which is among `earlier`.
void foldUnderResize(std::vector<Change>& changes, std::span<Change> earlier, const Project& project, std::size_t map);

/// A change to a layer that all `mapCount` maps have alike is one edit of its definition, and belongs to no map.
void foldSharedLayers(std::vector<Change>& changes, std::size_t mapCount);

} // namespace tilescope
