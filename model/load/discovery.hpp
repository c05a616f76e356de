#pragma once

#include "model/files/file_system.hpp"
#include "model/reading/reader.hpp"

#include <filesystem>

namespace tilescope {

struct Discovery {
    Reader reader;
    std::shared_ptr<const FileTree> tree;
    Request request;
};

/// Finds the project in or around a ZIP, a folder or a file. Throws `Error` with the cause, but not the path.
Discovery discoverProject(const std::filesystem::path& path, const FileSystem& system = *presentDisk());
/// Finds the project among a source's files, through any wrapper folders.
Discovery discoverProject(const std::shared_ptr<const FileSource>& source);

/// Whether the name is that of a ZIP, or of a file of some format.
bool looksOpenable(std::string_view name);

/// Whether it is one file of a format that keeps its maps among a game's other files. Such a map is read by itself.
bool isLooseFile(const std::filesystem::path& path);

} // namespace tilescope
