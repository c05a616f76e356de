#include "app/system/platform.hpp"

#include "model/files/native_path.hpp"

#include <unistd.h>

#include <cstdlib>

namespace tilescope::platform {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? std::optional(toPath(value)) : std::nullopt;
}

} // namespace

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0 && variable("TERM") != "dumb";
}

bool forbidsColor() {
    return variable("NO_COLOR").has_value();
}

std::optional<fs::path> settingsFile() {
    auto folder = variable("XDG_CONFIG_HOME");
    if (const auto home = variable("HOME"); !folder && home)
        folder = *home / ".config";
    return folder ? std::optional(*folder / "tilescope" / "settings.json") : std::nullopt;
}

fs::path picturesFolder() {
    std::error_code error;
    const auto home = variable("HOME");
    return home && fs::is_directory(*home / "Pictures", error) ? *home / "Pictures"
                                                               : home.value_or(fs::current_path(error));
}

fs::path programFolder() {
    std::error_code error;
    return fs::read_symlink("/proc/self/exe", error).parent_path();
}

} // namespace tilescope::platform
