#pragma once

#include "model/files/paths.hpp"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tilescope {

struct FileEntry {
    std::string path;
    /// Unpacked, as the folder or archive claims.
    std::uint64_t bytes = 0;
};

class ByteStream {
public:
    virtual ~ByteStream() = default;
    /// Returns how much of `buffer` was filled; 0 at the end. Throws `Error` with the cause.
    virtual std::size_t read(std::span<char> buffer) = 0;
};

/// The text must outlive it.
class TextStream final : public ByteStream {
public:
    explicit TextStream(std::string_view text) : rest_(text) {}
    std::size_t read(std::span<char> buffer) override {
        const std::size_t count = rest_.copy(buffer.data(), buffer.size());
        rest_.remove_prefix(count);
        return count;
    }

private:
    std::string_view rest_;
};

/// A folder or a ZIP, read-only. Safe to use from several threads.
class FileSource {
public:
    virtual ~FileSource() = default;

    /// Every file that is not clutter, by path.
    virtual const std::vector<FileEntry>& entries() const = 0;
    /// Prefers the exact spelling, then any letter case and normal form. A folder also finds paths outside itself.
    virtual std::optional<FileEntry> find(const std::string& path) const = 0;
    /// Takes a path that `find` or `entries` gave. Throws `Error` with the cause, or `InputUnusable` if that lies with
    /// the whole archive.
    virtual std::unique_ptr<ByteStream> open(const std::string& path) const = 0;
    /// The files in a folder that lies outside this one, at most `depth` folders down, by their paths from there.
    virtual std::vector<FileEntry> entriesOutside(const std::string& /*folder*/, int /*depth*/) const { return {}; }

    /// The folder itself; nothing for an archive.
    virtual std::optional<std::filesystem::path> folder() const = 0;
};

/// Throws `Error` with the cause if it is no whole ZIP, or has too many entries.
std::unique_ptr<FileSource> openZip(const std::filesystem::path& archive,
                                    paths::Hidden hidden = paths::Hidden::Skipped);
/// Likewise for one that is in memory.
std::unique_ptr<FileSource> openZipBytes(std::string bytes, paths::Hidden hidden);
/// Throws `Error` with the cause.
std::unique_ptr<ByteStream> openFile(const std::filesystem::path& file);

std::string readAll(ByteStream& stream);
/// Throws `Error` with the file's name and the cause.
std::string readFile(const std::filesystem::path& file);

/// Up to `count` bytes from where the stream is.
std::string readSome(ByteStream& stream, std::size_t count);
/// Whether a file that starts so only stands in for one that Git LFS has not fetched.
inline bool isLfsPointer(std::string_view start) {
    return start.starts_with("version https://git-lfs");
}

} // namespace tilescope
