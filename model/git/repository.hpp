#pragma once

#include "model/system/disk.hpp"

#include <span>

namespace tilescope {

struct Commit {
    std::string id;
    std::string subject, author;
    /// Such as "2026-03-14 09:26", on the clock of whoever committed it.
    std::string date;

    std::string shortId() const { return id.substr(0, 10); }
    /// The short id and the subject.
    std::string title() const;
};

/// A git repository, which is read through the `git` program. Nothing is checked out, written or fetched, and no filter
/// or hook is run. Its members throw `Error` with the cause.
class Repository {
public:
    /// `top` is the real path of its working tree.
    explicit Repository(disk::Path top) : top_(std::move(top)) {}
    /// The one whose working tree holds this file or folder.
    static std::optional<Repository> around(const disk::Path& path);

    const disk::Path& top() const { return top_; }
    /// From the top, with forward slashes, and empty for the top itself. Nothing if it lies outside.
    std::optional<std::string> pathOf(const disk::Path& path) const;

    /// `revision` is anything by which git names one commit, such as "HEAD~2" or a tag.
    Commit commitNamed(const std::string& revision) const;
    /// The latest commits that changed anything within `paths`, which are as `pathOf` gives them.
    std::vector<Commit> history(std::span<const std::string> paths, std::size_t limit) const;

    /// The whole command line for a command of git's.
    std::vector<std::string> commandLine(std::vector<std::string> command) const;
    /// What such a command prints.
    std::string ask(std::vector<std::string> command) const;

private:
    std::vector<Commit> listCommits(std::vector<std::string> selection) const;

    disk::Path top_;
};

} // namespace tilescope
