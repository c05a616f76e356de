#pragma once

#include "panels/state/preferences.hpp"

#include <optional>

namespace tilescope {

constexpr int settingsFormatVersion = 1;

/// Keeps the preferences between runs.
class SettingsFile {
public:
    /// With no path, nothing is kept.
    explicit SettingsFile(std::optional<std::filesystem::path> path) : path_(std::move(path)) {}

    struct Loaded {
        Preferences preferences;
        /// For the user; empty if all is well.
        std::string problem;
    };
    /// A damaged file is moved aside, and one from a newer release is left alone from then on, so neither is lost.
    Loaded load();
    /// Throws `Error` with the path and the cause.
    void save(const Preferences& preferences) const;

private:
    std::optional<std::filesystem::path> path_;
};

} // namespace tilescope
