#pragma once

#include "model/files/file_tree.hpp"

#include <optional>
#include <string>

namespace tilescope::ldtk {

bool isProjectFile(std::string_view path);
bool isLevelFile(std::string_view path);
/// Whether it is where, or named as, LDtk keeps earlier versions of a project.
bool isBackup(std::string_view path);

/// The project to read: the file that was opened, the one whose level was, or else the only one.
/// Throws `Error` if there is none, or if there are several to choose from.
std::string chooseProjectFile(const FileTree& tree, const std::optional<std::string>& openedFile);

} // namespace tilescope::ldtk
