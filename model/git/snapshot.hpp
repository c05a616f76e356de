#pragma once

#include "model/files/file_system.hpp"
#include "model/git/blobs.hpp"

#include <map>

namespace tilescope {

/// The disk with a repository's working tree as it was at one commit, submodules included. What git does not keep is as
/// it is now: files outside the repository, those that it ignores, and a submodule that lacks the commit.
class Snapshot final : public FileSystem {
public:
    /// Throws `Error` with the cause.
    Snapshot(Repository repository, const Commit& commit);

    disk::Info infoOf(const disk::Path& path) const override;
    std::vector<disk::Child> childrenOf(const disk::Path& folder, std::error_code& error) const override;
    std::optional<disk::Path> realPath(const disk::Path& path) const override { return follow(path, 0); }
    std::unique_ptr<ByteStream> open(const disk::Path& file) const override;
    std::unique_ptr<FileSource> openArchive(const disk::Path& file, paths::Hidden hidden) const override;

    /// Whether this is there, and comes from the commit rather than the disk.
    bool keeps(const disk::Path& path) const { return nodeAt(path) != nullptr; }
    /// Whether this is there, and comes from the disk.
    bool ignores(const disk::Path& path) const { return !keeps(path) && realPath(path); }

private:
    struct Node {
        enum class Kind { Folder, File, Link, OnDisk };

        Kind kind = Kind::Folder;
        /// Of a file or a link: its object, and the repository that has it.
        std::string id;
        std::shared_ptr<Blobs> blobs;
        std::uint64_t bytes = 0;
        /// Of a folder.
        std::vector<std::string> names;
    };

    void addTree(const Repository& repository, const std::string& commit, const std::string& folder);
    void addSubmodule(const std::string& commit, const std::string& folder);
    /// Does nothing if the path is taken, or its folder is not there.
    void add(const std::string& path, const Node& node);
    std::optional<disk::Path> follow(const disk::Path& path, int linksFollowed) const;
    /// Never a link; null for what is absent, or taken from the disk.
    const Node* nodeAt(const disk::Path& path) const;
    /// The real path of what `nodeAt` has no node for. Throws `Error` if it is absent.
    disk::Path requireOnDisk(const disk::Path& path) const;

    Repository repository_;
    /// By their paths from the top.
    std::map<std::string, Node> nodes_{{"", {}}};
};

} // namespace tilescope
