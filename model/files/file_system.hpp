#pragma once

#include "model/files/file_source.hpp"
#include "model/system/disk.hpp"

namespace tilescope {

/// Where projects are read from: the disk as it is, or as it was at some commit. Safe to use from several threads.
/// It must be owned by a `shared_ptr`, since what it opens keeps it alive.
class FileSystem : public std::enable_shared_from_this<FileSystem> {
public:
    virtual ~FileSystem() = default;

    // As the functions of `disk`.
    virtual disk::Info infoOf(const disk::Path& path) const = 0;
    virtual std::vector<disk::Child> childrenOf(const disk::Path& folder, std::error_code& error) const = 0;
    virtual std::optional<disk::Path> realPath(const disk::Path& path) const = 0;

    // These throw `Error` with the cause.
    virtual std::unique_ptr<ByteStream> open(const disk::Path& file) const = 0;
    virtual std::unique_ptr<FileSource> openArchive(const disk::Path& file, paths::Hidden hidden) const = 0;
    /// Lists files at most `depth` folders down.
    std::unique_ptr<FileSource> openFolder(const disk::Path& folder, int depth,
                                           paths::Hidden hidden = paths::Hidden::Skipped) const;
};

std::shared_ptr<const FileSystem> presentDisk();

} // namespace tilescope
