#pragma once

#include "model/files/file_source.hpp"

namespace tilescope {

/// A file source as seen from the project's root, which may lie in a wrapper folder.
class FileTree {
public:
    FileTree(std::shared_ptr<const FileSource> source, std::string root);

    /// The files below the root, by path.
    const std::vector<FileEntry>& entries() const { return entries_; }
    /// As `FileSource::find`. A path may climb out of the root.
    std::optional<FileEntry> find(const std::string& path) const;
    std::unique_ptr<ByteStream> open(const std::string& path) const;

    /// As `FileSource::entriesOutside`.
    std::vector<FileEntry> entriesOutside(const std::string& folder, int depth) const;

    bool isArchive() const { return !source_->folder(); }
    bool leavesArchive(const std::string& path) const;
    /// Nothing inside an archive.
    std::optional<std::filesystem::path> onDisk(const std::string& path) const;

private:
    std::shared_ptr<const FileSource> source_;
    std::string root_;
    std::vector<FileEntry> entries_;
};

} // namespace tilescope
