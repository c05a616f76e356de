#pragma once

#include "model/git/repository.hpp"
#include "model/system/program.hpp"

#include <mutex>

namespace tilescope {

/// Reads the contents of files out of a repository, all through one `git cat-file`. Safe to use from several threads.
class Blobs {
public:
    explicit Blobs(Repository repository) : repository_(std::move(repository)) {}

    /// For a pointer of Git LFS, the file that it stands for. Throws `Error` with the cause.
    std::string read(const std::string& id);

private:
    std::string readStored(const std::string& id);
    std::string readLargeFile(std::string_view pointer);
    /// Of git's output. Throws `Error` if that ends first.
    std::string take(std::size_t count);

    Repository repository_;
    std::mutex mutex_;
    // These two are filled in when they are first needed.
    std::optional<platform::Program> git_;
    std::optional<disk::Path> largeFiles_;
};

} // namespace tilescope
