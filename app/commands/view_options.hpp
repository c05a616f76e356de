#pragma once

#include "model/scene/view.hpp"

namespace tilescope {

/// The view options of a command line, as they were typed.
struct ViewOptions {
    std::optional<std::string> like;
    std::optional<std::string> map, region, scale, time, frameTime, background, camera, as, clip;
    std::vector<std::string> layers, overlays, hiddenGroups, bursts;
    bool noLayers = false, noYSort = false, strip = false, caption = false;

    /// The view of `like`, if given, with the others on top. Throws `Error` with the option and what it takes.
    View view() const;
};

/// "X,Y". Throws `Error` with the option.
Vec2 parsePointOption(std::string_view option, const std::string& text);

} // namespace tilescope
