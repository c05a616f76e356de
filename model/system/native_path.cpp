#include "model/system/native_path.hpp"

#include <algorithm>

namespace tilescope {

std::filesystem::path toPath(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string toText(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string toSlashedText(const std::filesystem::path& path) {
    std::string text = toText(path); // the generic form would lose one of the two slashes that start a UNC path
    std::ranges::replace(text, static_cast<char>(std::filesystem::path::preferred_separator), '/');
    return text;
}

} // namespace tilescope
