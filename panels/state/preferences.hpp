#pragma once

#include "model/geometry/rect.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace tilescope {

/// In font heights, so that they hold at any scale.
struct PaneSizes {
    float left = 15;
    float right = 22;
    float bottom = 14;
    /// The height of the Layers panel.
    float layers = 12;
    bool operator==(const PaneSizes&) const = default;
};

/// What is remembered between runs.
struct Preferences {
    /// In interface units, as it was when it was last not maximised.
    Size windowSize{1280, 720};

    PaneSizes panes;
    /// The latest first.
    std::vector<std::filesystem::path> recent;
    std::filesystem::path screenshotFolder;
    /// Words, in quotes where they have blanks, with {file} and {line} in them.
    std::string editorCommand;
    bool minimap = true;
    bool liveReload = true;
    /// From a project's path to how it was last played, as a walk file without inputs.
    std::map<std::string, std::string> play;
    bool maximised = false;

    void remember(const std::filesystem::path& opened) {
        constexpr std::size_t kept = 10;
        std::erase(recent, opened);
        recent.insert(recent.begin(), opened);
        recent.resize(std::min(recent.size(), kept));
    }
    bool operator==(const Preferences&) const = default;
};

} // namespace tilescope
