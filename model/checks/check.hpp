#pragma once

#include "model/project/project.hpp"

namespace tilescope {

/// All findings, with those of `others`: the worst first, then by file and place in it.
std::vector<Finding> checkProject(const Project& project, const FindingSink& others = {});
/// How many findings are errors. Skips the checks that cannot give one.
std::size_t countErrors(const Project& project);

// The parts, by subject.
void checkTiles(const Project& project, FindingSink& sink);
void checkCells(const Project& project, FindingSink& sink);
void checkProperties(const Project& project, FindingSink& sink);
void checkIds(const Project& project, FindingSink& sink);
void checkClips(const Project& project, FindingSink& sink);
void checkShapes(const Project& project, FindingSink& sink);
void checkPhysics(const Project& project, FindingSink& sink);
void checkSeams(const Project& project, FindingSink& sink);
void checkSpawns(const Project& project, FindingSink& sink);
void checkLayout(const Project& project, FindingSink& sink);
void checkWorlds(const Project& project, FindingSink& sink);

/// Whether anything on the layer has a collider, whether or not the layer collides.
bool hasColliders(const Project& project, const Map& map, std::size_t layer);

/// The map that it is placed on, or whose part of a file it is in; nothing if it is about the project as a whole.
std::optional<std::size_t> mapOf(const Project& project, const Occurrence& occurrence);

} // namespace tilescope
