#pragma once

#include "model/files/file_system.hpp"
#include "model/project/project.hpp"

#include <array>

namespace tilescope {

// The files that a team keeps beside a project, and that belong to no editor.

constexpr std::string_view rulesFileName = "tilescope.json";
constexpr std::string_view notesFileName = "tilescope.notes.json";
/// The baseline of a game whose rules name none.
constexpr std::string_view acceptedFileName = "tilescope.accepted.json";
constexpr std::array<std::string_view, 3> sideFileNames{rulesFileName, notesFileName, acceptedFileName};

/// Which such file the user asked for.
struct FileChoice {
    enum class Kind { Nearest, Named, None };

    Kind kind = Kind::Nearest;
    /// Of `Named`.
    std::filesystem::path file;

    /// The value of an option: "none", or a file.
    static FileChoice parse(std::string_view text);
    /// The reverse; nothing for the nearest, which needs no option.
    std::optional<std::string> spelling() const;
};

struct SideFileChoices {
    FileChoice rules, notes;
};

/// Where such a file is. It need not exist.
struct SideFile {
    /// For one that lies inside an archive, the archive's path and then its own name.
    std::filesystem::path path;
    /// If it lies inside an archive: its path from the project's root.
    std::optional<std::string> inArchive;
    std::shared_ptr<const FileSystem> system = presentDisk();

    /// Throws `Error` with its name and the cause.
    std::string read(const Project& project) const;
    /// The file that it means by a relative name.
    SideFile beside(std::string_view name) const;
    /// Nothing inside an archive.
    std::optional<std::filesystem::path> onDisk() const { return inArchive ? std::nullopt : std::optional(path); }
};

/// Where a file of this name would count on the disk, the nearest place first: in the project's root, or beside its
/// archive, and in each folder above. `opened` is the path that the project was loaded from.
std::vector<std::filesystem::path> placesForSideFile(const Project& project, const std::filesystem::path& opened,
                                                     std::string_view name);

/// The nearest is sought in the project's archive first, and in any letter case. One that is named is on today's disk.
std::optional<SideFile> findSideFile(const Project& project, const std::filesystem::path& opened, std::string_view name,
                                     const FileChoice& choice = {}, const FileSystem& system = *presentDisk());

} // namespace tilescope
