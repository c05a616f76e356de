#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/system/platform.hpp"
#include "model/system/program.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <sstream>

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

} // namespace

Process::Process(int argc, char** argv) : arguments_(argv + 1, argv + argc) {}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0 && variable("TERM") != "dumb";
}

bool forbidsColor() {
    return variable("NO_COLOR").has_value();
}

void alert(const std::string& message) {
    std::fputs(message.c_str(), stderr);
}

Shell usualShell() {
    return Shell::Posix;
}

std::string_view openGlAdvice() {
    return "install a driver such as Mesa (Debian: libegl1, libegl-mesa0, libglx-mesa0 and libgl1-mesa-dri)";
}

const char* editorExample() {
    return "such as: code -g {file}:{line}";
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

bool hasFileDialog() {
    return false;
}

std::optional<fs::path> choosePath(Choice /*choice*/, const std::string& /*title*/) {
    return std::nullopt;
}

void copyPicture(const Picture& picture) {
    // GLFW's clipboard holds only text. These programs stay behind to serve the picture, even after tilescope has
    // ended.
    const bool isWayland = variable("WAYLAND_DISPLAY").has_value();
    try {
        Program owner(isWayland ? std::vector<std::string>{"wl-copy", "--type", "image/png"}
                                : std::vector<std::string>{"xclip", "-selection", "clipboard", "-target", "image/png"});
        owner.write(picture.png);
        if (const Program::Ending ending = owner.finish(); !ending.succeeded)
            throw Error(std::string(trimmed(ending.complaint)));
    } catch (const Error& error) {
        throw Error(fmt::format("Copying a picture needs the package {} ({})", isWayland ? "wl-clipboard" : "xclip",
                                error.what()));
    }
}

void editWithDesktop(const fs::path& file) {
    launch({"xdg-open", toText(fs::absolute(file))});
}

void showInFolder(const fs::path& file) {
    launch({"xdg-open", toText(fs::absolute(file).parent_path())});
}

} // namespace tilescope::platform
