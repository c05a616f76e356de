#pragma once

#include "model/git/snapshot.hpp"
#include "model/project/project.hpp"

namespace tilescope {

class Progress;

/// A project as it was at a commit.
struct ProjectAtCommit {
    Commit commit;
    /// Empty if it was not there yet.
    std::shared_ptr<const Project> project;
    /// What it was loaded from, in `files`; nothing if it was not there.
    std::optional<std::filesystem::path> path;
    std::shared_ptr<const Snapshot> files;

    /// `present` was loaded from `opened`. Throws `Error` with the path or the revision and the cause, and `Cancelled`.
    static ProjectAtCommit load(const Project& present, const std::filesystem::path& opened,
                                const std::string& revision, Progress& progress);
};

/// The latest commits that changed the project's folder or archive, or a file that it uses outside that. Throws `Error`
/// with the cause.
std::vector<Commit> commitsOf(const Project& project, const std::filesystem::path& opened);

/// Which state of which files a project was loaded from, in words that hold on another machine too.
struct Origin {
    /// What was opened, and the project's root unless that is in an archive. They are relative to the top of the
    /// repository, or without one, to the folder that holds the project.
    std::string path;
    std::optional<std::string> root;
    /// Nothing if git does not keep it, or cannot be asked.
    std::optional<Commit> commit;
    /// Whether a file that it was read from differs from that of the commit.
    bool isModified = false;

    static Origin of(const Project& project, const std::filesystem::path& opened);

    /// Such as `commit 1a2b3c4d5e "Add the cave", with uncommitted changes`; empty without a commit.
    std::string revision() const;
};

} // namespace tilescope
