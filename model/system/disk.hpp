#pragma once

#include "model/system/native_path.hpp"

#include <chrono>
#include <cstdio>
#include <memory>
#include <optional>
#include <vector>

namespace tilescope::disk {

// Every question and order to the file system. MinGW's `std::filesystem` knows neither UNC nor long paths and tells
// times only to the second, so the rest of the program uses a `path` only as a name. Each system has a disk_*.cpp.

using Path = std::filesystem::path;
using Clock = std::chrono::system_clock;

enum class Kind { Absent, File, Folder, Other };

/// Links are followed.
struct Info {
    Kind kind = Kind::Absent;
    /// Of a file.
    std::uint64_t bytes = 0;
    Clock::time_point changed;
    /// Why it counts as absent.
    std::error_code error;
};
Info infoOf(const Path& path);
inline bool exists(const Path& path) {
    return infoOf(path).kind != Kind::Absent;
}
inline bool isFolder(const Path& path) {
    return infoOf(path).kind == Kind::Folder;
}
bool isSameFile(const Path& a, const Path& b);

struct Child {
    std::string name;
    bool isFolder = false;
};
/// In no order. After a failure it holds what could be read.
std::vector<Child> childrenOf(const Path& folder, std::error_code& error);

/// From the root, with no "." or "..". It need not exist.
Path wholePath(const Path& path);
/// The same with its links followed. Nothing if it does not exist.
std::optional<Path> realPath(const Path& path);

std::error_code makeFolders(const Path& path);
/// Replaces `to` if that exists, and keeps its permissions.
std::error_code move(const Path& from, const Path& to);
void removeFile(const Path& path);

struct CloseStream {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};
/// The functions that return one return null after a failure, whose cause is in `errno`.
using Stream = std::unique_ptr<std::FILE, CloseStream>;
enum class Access { Read, Write, WriteNew };
Stream open(const Path& path, Access access);
/// Whether other programs may be unable to replace a file while this one has it open.
bool openFilesAreLocked();

/// For a name such as /dev/stdout or NUL, a stream that writes there. Null for any other path.
Stream openDevice(const Path& path);
/// Whether it is what git passes for a file that does not exist.
bool isNullDevice(const Path& path);
/// Whether no file can be given this name, with or without a suffix.
bool isReservedName(std::string_view name);

/// A new file that is gone however the program ends, unless `keep` is called. Null where there is no such thing.
Stream openFleeting(const Path& path);
/// Returns false after a failure, whose cause is in `errno`.
bool keep(std::FILE& fleeting, const Path& path);

} // namespace tilescope::disk
