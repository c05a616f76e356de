#include "model/system/native_path.hpp"

namespace tilescope {

std::filesystem::path toPath(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string toText(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string toSlashedText(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

Stream openStream(const std::filesystem::path& path, const char* mode) {
    return Stream(std::fopen(path.c_str(), mode));
}

} // namespace tilescope
