#pragma once

#include <string>
#include <string_view>

namespace tilescope {

/// Where something came from.
struct Source {
    /// Relative to the project's root, with forward slashes.
    std::string file;
    /// An RFC 6901 JSON pointer; empty for the whole file.
    std::string pointer;

    Source child(std::string_view key) const;
    Source child(std::size_t index) const { return child(std::to_string(index)); }

    auto operator<=>(const Source&) const = default;
};

/// Appends "/" and the escaped key.
void extendPointer(std::string& pointer, std::string_view key);

} // namespace tilescope
