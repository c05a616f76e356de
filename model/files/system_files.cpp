#include "model/files/system_files.hpp"

#include "model/base/text.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <utility>

namespace tilescope::system {
namespace {

/// Takes over the descriptor, which may be -1.
Stream streamOf(int descriptor) {
    Stream stream(descriptor < 0 ? nullptr : fdopen(descriptor, "wb"));
    if (!stream && descriptor >= 0)
        close(descriptor);
    return stream;
}

} // namespace

bool isNullDevice(const std::filesystem::path& path) {
    return path == "/dev/null";
}

Stream openInherited(const std::filesystem::path& path) {
    if (path == "/dev/stdout" || path == "/dev/stderr")
        return streamOf(dup(path == "/dev/stdout" ? STDOUT_FILENO : STDERR_FILENO));
    const bool isDescriptor = path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd";
    const auto number = isDescriptor ? parseInteger(toText(path.filename())) : std::nullopt;
    return number && std::in_range<int>(*number) ? streamOf(dup(static_cast<int>(*number))) : nullptr;
}

Stream openUnnamed(const std::filesystem::path& folder) {
    const bool canBeNamed = access("/proc/self/fd", X_OK) == 0;
    return canBeNamed ? streamOf(open(toText(folder / ".").c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666)) : nullptr;
}

bool giveName(std::FILE& unnamed, const std::filesystem::path& path) {
    const std::string handle = fmt::format("/proc/self/fd/{}", fileno(&unnamed));
    return linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, toText(path).c_str(), AT_SYMLINK_FOLLOW) == 0;
}

} // namespace tilescope::system
