#pragma once

#include "model/diff/change_log.hpp"
#include "model/diff/edition.hpp"

namespace tilescope {

/// How far the editor moved a map's content within it, because its left or top edge was dragged. Such content stays
/// where it is in the world, and has not changed.
Vec2 contentShift(const Map& before, const Map& after);
/// The same in the cells of one of the new layers.
Cell cellShift(const Map& before, const Map& after, std::size_t layer);
/// Moves the old entities by it, with the points in their properties.
void shiftEntities(FactList& entities, const Map& before, const Map& after);

/// Logs the maps that moved in ways that their facts do not show: to another depth, or within a linear world, where
/// those that merely make room have not moved.
void comparePlaces(const Project& before, const Project& after, std::span<const Pairing> maps, ChangeLog& log);

/// An entity with a universal id that left one map and came to another has moved. This replaces those two changes.
void matchEntitiesAcrossMaps(std::vector<Change>& changes, const Edition& before, const Edition& after);

} // namespace tilescope
