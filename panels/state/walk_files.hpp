#pragma once

#include "model/movement/walk.hpp"
#include "panels/state/document.hpp"

// The walks that a project keeps among its files.
namespace tilescope {

/// By their paths in the project.
std::vector<std::string> walkFilesIn(const Project& project);
/// Throws `Error` with the cause.
Walk readWalkIn(const Project& project, const std::string& path);
/// Where a new walk belongs: with the project's other walks, or else in its root. For a ZIP, beside that.
std::filesystem::path folderForWalks(const Document& document);

} // namespace tilescope
