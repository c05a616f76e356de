#pragma once

#include "model/system/platform.hpp"

#include <deque>
#include <map>

namespace tilescope {

/// Finds installed fonts for the Chinese, Japanese and Korean letters, which would be too large to embed.
/// It reads nothing until one is asked for.
class SystemFonts {
public:
    explicit SystemFonts(std::vector<std::filesystem::path> folders = platform::fontFolders())
        : folders_(std::move(folders)) {}

    /// A font file whose first face has the letter, or null. It lives as long as this does.
    const std::string* fileWith(char32_t letter);

private:
    const std::string* search(char32_t letter);

    std::vector<std::filesystem::path> folders_;
    std::optional<std::vector<std::filesystem::path>> unread_;
    std::deque<std::string> files_;
    std::map<char32_t, const std::string*> found_;
};

} // namespace tilescope
