#include "model/base/text.hpp"
#include "model/system/disk.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <utility>

namespace tilescope::disk {
namespace {

namespace fs = std::filesystem;

/// Takes over the descriptor, which may be -1.
Stream streamOf(int descriptor) {
    Stream stream(descriptor < 0 ? nullptr : fdopen(descriptor, "wb"));
    if (!stream && descriptor >= 0)
        close(descriptor);
    return stream;
}

} // namespace

Info infoOf(const Path& path) {
    Info info;
    const fs::file_status status = fs::status(path, info.error);
    if (info.error)
        return info;
    info.kind = fs::is_regular_file(status) ? Kind::File : fs::is_directory(status) ? Kind::Folder : Kind::Other;
    std::error_code gone;
    info.bytes = info.kind == Kind::File ? fs::file_size(path, gone) : 0;
    info.changed =
        std::chrono::time_point_cast<Clock::duration>(std::chrono::file_clock::to_sys(fs::last_write_time(path, gone)));
    return gone ? Info{.error = gone} : info;
}

bool isSameFile(const Path& a, const Path& b) {
    std::error_code absent;
    return fs::equivalent(a, b, absent);
}

std::vector<Child> childrenOf(const Path& folder, std::error_code& error) {
    std::vector<Child> children;
    for (fs::directory_iterator child(folder, error); !error && child != fs::directory_iterator();
         child.increment(error)) {
        std::error_code unknown;
        children.push_back({toText(child->path().filename()), child->is_directory(unknown)});
    }
    return children;
}

Path wholePath(const Path& path) {
    std::error_code error;
    return fs::absolute(path, error).lexically_normal();
}

std::optional<Path> realPath(const Path& path) {
    std::error_code error;
    Path real = fs::canonical(path, error);
    return error ? std::nullopt : std::optional(std::move(real));
}

std::error_code makeFolders(const Path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    return error;
}

std::error_code move(const Path& from, const Path& to) {
    std::error_code error;
    if (const fs::file_status earlier = fs::status(to, error); fs::exists(earlier))
        fs::permissions(from, earlier.permissions(), error); // some file systems have none to keep
    fs::rename(from, to, error);
    return error;
}

void removeFile(const Path& path) {
    std::error_code ignored;
    fs::remove(path, ignored);
}

Stream open(const Path& path, Access access) {
    constexpr std::array modes{"rb", "wb", "wbx"};
    return Stream(std::fopen(toText(path).c_str(), modes[static_cast<std::size_t>(access)]));
}

bool openFilesAreLocked() {
    return false;
}

Stream openDevice(const Path& path) {
    if (path == "/dev/stdout" || path == "/dev/stderr")
        return streamOf(dup(path == "/dev/stdout" ? STDOUT_FILENO : STDERR_FILENO));
    const bool isDescriptor = path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd";
    const auto number = isDescriptor ? parseInteger(toText(path.filename())) : std::nullopt;
    return number && std::in_range<int>(*number) ? streamOf(dup(static_cast<int>(*number))) : nullptr;
}

bool isNullDevice(const Path& path) {
    return path == "/dev/null";
}

bool isReservedName(std::string_view /*name*/) {
    return false;
}

Stream openFleeting([[maybe_unused]] const Path& path) {
#ifdef O_TMPFILE
    if (access("/proc/self/fd", X_OK) == 0) // through which it gets its name
        return streamOf(::open(toText(path.parent_path() / ".").c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666));
#endif
    return nullptr;
}

bool keep(std::FILE& fleeting, const Path& path) {
    const std::string handle = fmt::format("/proc/self/fd/{}", fileno(&fleeting));
    return linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, toText(path).c_str(), AT_SYMLINK_FOLLOW) == 0;
}

} // namespace tilescope::disk
