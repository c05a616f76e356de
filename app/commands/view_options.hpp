#pragma once

#include "model/scene/view_options.hpp"

#include <filesystem>

namespace tilescope {

/// The view options of a command line, as they were typed.
struct ViewOptions {
    std::optional<std::filesystem::path> like;
    TypedOptions typed;

    bool has(std::string_view option) const { return typed.contains(option); }
    /// The view of `like`, if given, with the others on top. Throws `Error` with the option and what it takes.
    View view() const;
};

} // namespace tilescope
