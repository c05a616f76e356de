#pragma once

#include "model/files/file_system.hpp"
#include "model/project/project.hpp"
#include "model/reading/reading.hpp"

#include <filesystem>

namespace tilescope {

class Progress;
struct Discovery;
struct View;

/// Reads the project in or around a ZIP, a folder or a file. Defects become findings. Throws `Error`, naming the path
/// and the cause, only if there is nothing to open, and `Cancelled` if `progress` says so. Maps that `maps` does
/// not name may be left deferred.
std::shared_ptr<const Project> loadProject(const std::filesystem::path& path, Progress& progress,
                                           const MapChoice& maps = nullptr, const FileSystem& system = *presentDisk());
std::shared_ptr<const Project> loadProject(const std::filesystem::path& path);
std::shared_ptr<const Project> loadProject(const Discovery& discovery, Progress& progress);

/// The map of a view, and the rest of its world if the view shows that.
MapChoice mapsShownBy(const View& view);

/// The last part of a path, which gives nothing of the author's machine away.
std::string displayName(const std::filesystem::path& path);

/// The real path of the archive or the folder that was opened, or of the project's root if that lies further out.
std::filesystem::path outermostOf(const Project& project, const std::filesystem::path& opened);

/// What people call the project: the name of that, without an archive's suffix.
std::string projectName(const Project& project, const std::filesystem::path& opened);

/// Whether writing to `file` would replace something that the project was read from.
bool isInputOf(const Project& project, const std::filesystem::path& opened, const std::filesystem::path& file);

} // namespace tilescope
