#pragma once

#include "model/reach/reach.hpp"

namespace tilescope {

/// A project's own walk files, by their paths from its root.
std::vector<std::string> walkFilesIn(const Project& project);
/// Throws `Error` with the cause.
Walk readWalkIn(const Project& project, const std::string& path, const Walk& inherited = {});
/// Those of the files that can be read, have inputs, and name this map or none.
std::vector<SavedWalk> savedWalksFor(const Project& project, std::size_t map);

/// Plays the inputs of the query's saved walks with its own character and start. For each of its targets, the shortest
/// of them that touches it, cut off there.
std::vector<std::optional<Reach::Target>> targetsOfSavedWalks(const Playfield& playfield, Vec2 start,
                                                              const ReachQuery& query);

} // namespace tilescope
