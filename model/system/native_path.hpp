#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// The one place where text becomes a path, and a path text. All text in the program is UTF-8, whereas
// `std::filesystem` would take a `std::string` on Windows to be in the system's code page.

namespace tilescope {

std::filesystem::path toPath(std::string_view text);
/// With the system's separators, for messages and settings.
std::string toText(const std::filesystem::path& path);
/// With forward slashes, as paths inside a project are.
std::string toSlashedText(const std::filesystem::path& path);

} // namespace tilescope
