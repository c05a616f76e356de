#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/system/platform.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <thread>
#include <utility>

namespace tilescope::platform {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? std::optional(toPath(value)) : std::nullopt;
}

std::optional<fs::path> configFolder() {
    const auto home = variable("HOME");
    return variable("XDG_CONFIG_HOME") || !home ? variable("XDG_CONFIG_HOME") : *home / ".config";
}

/// As xdg-user-dirs names it, in the user's language.
fs::path namedPicturesFolder(const fs::path& home) {
    constexpr std::string_view key = "XDG_PICTURES_DIR=";
    constexpr std::string_view inHome = "$HOME/";
    std::ifstream file(*configFolder() / "user-dirs.dirs");
    for (std::string line; std::getline(file, line);) {
        if (std::string folder;
            line.starts_with(key) && std::istringstream(line.substr(key.size())) >> std::quoted(folder))
            return folder.starts_with(inHome) ? home / toPath(folder.substr(inHome.size())) : toPath(folder);
    }
    return home / "Pictures";
}

/// Takes over the descriptor, which may be -1.
Stream streamOf(int descriptor) {
    Stream stream(descriptor < 0 ? nullptr : fdopen(descriptor, "wb"));
    if (!stream && descriptor >= 0)
        close(descriptor);
    return stream;
}

} // namespace

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0 && variable("TERM") != "dumb";
}

bool forbidsColor() {
    return variable("NO_COLOR").has_value();
}

std::optional<fs::path> settingsFile() {
    const auto folder = configFolder();
    return folder ? std::optional(*folder / "tilescope" / "settings.json") : std::nullopt;
}

fs::path picturesFolder() {
    std::error_code error;
    const auto home = variable("HOME");
    const fs::path pictures = home ? namedPicturesFolder(*home) : fs::path();
    return fs::is_directory(pictures, error) ? pictures : home.value_or(fs::current_path(error));
}

std::vector<fs::path> fontFolders() {
    std::vector<fs::path> folders{"/usr/local/share/fonts", "/usr/share/fonts"};
    if (const auto home = variable("HOME"))
        folders.insert(folders.begin(),
                       {variable("XDG_DATA_HOME").value_or(*home / ".local/share") / "fonts", *home / ".fonts"});
    return folders;
}

fs::path programFolder() {
    std::error_code error;
    return fs::read_symlink("/proc/self/exe", error).parent_path();
}

void launch(std::vector<std::string> arguments) {
    std::vector<char*> words(arguments.size() + 1);
    std::ranges::transform(arguments, words.begin(), [](std::string& argument) { return argument.data(); });
    pid_t child = 0;
    if (const int cause = posix_spawnp(&child, words.front(), nullptr, nullptr, words.data(), environ); cause != 0)
        throw Error(fmt::format("{} cannot be started: {}", arguments.front(), std::generic_category().message(cause)));
    std::thread([child] { waitpid(child, nullptr, 0); }).detach(); // else it lingers once it has ended
}

void openWithDesktop(const fs::path& path) {
    launch({"xdg-open", toText(fs::absolute(path))});
}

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

} // namespace tilescope::platform
