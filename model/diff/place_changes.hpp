#pragma once

#include "model/diff/change_log.hpp"
#include "model/diff/edition.hpp"

namespace tilescope {

/// Logs the maps that moved in ways that their facts do not show: to another depth, or within a linear world, where
/// those that merely make room have not moved.
void comparePlaces(const Project& before, const Project& after, std::span<const Pairing> maps, ChangeLog& log);

/// An entity with a universal id that left one map and came to another has moved. This replaces those two changes.
void matchEntitiesAcrossMaps(std::vector<Change>& changes, const Edition& before, const Edition& after);

} // namespace tilescope
