#pragma once

#include "model/scene/view.hpp"
#include "model/system/platform.hpp"

#include <map>

// A view as it is typed, and as a screenshot stores it. One table in view_options.cpp describes each option for both.

namespace tilescope {

/// How many values an option takes.
enum class Arity { None, One, Many };

/// A command that takes the options of one scope takes those of the earlier ones too.
enum class OptionScope {
    /// It decides what is where.
    Scene,
    /// It matters only to a picture of a map.
    Picture,
    Render
};

struct ViewOption {
    /// With its dashes.
    std::string_view name;
    /// In a stored view. Every later release must read those, so a key never changes.
    std::string_view key;
    OptionScope scope = OptionScope::Scene;
    std::string_view valueName;
    std::string help;
    Arity arity = Arity::One;
};
std::vector<ViewOption> allViewOptions();

/// From an option's name to the values that it was given.
using TypedOptions = std::map<std::string_view, std::vector<std::string>>;
/// Throws `Error` with the option and what it takes.
void applyOptions(const TypedOptions& typed, View& view);
/// "X,Y". Throws `Error` with the option.
Vec2 parsePointOption(std::string_view option, const std::string& text);
/// The `tilescope render` line for a POSIX shell that draws `view`.
std::string renderCommand(const View& view, std::string_view input, std::string_view output, platform::Shell shell);

constexpr int viewFormatVersion = 1;
/// One line of ASCII JSON, with its format version.
std::string serialize(const View& view);
/// Throws `Error` with the cause.
View parseView(std::string_view text);

} // namespace tilescope
