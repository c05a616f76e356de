#pragma once

#include "app/system/console.hpp"
#include "model/game/game.hpp"

#include <filesystem>

namespace tilescope {

/// Which findings count, for `check` and `report` alike. Codes add to those that the rules ignore, and the rest
/// replaces what they say.
struct FindingOptions {
    /// Nothing for that of the rules, or else "error".
    std::optional<std::string> failOn;
    std::vector<std::string> ignored;
    std::optional<std::filesystem::path> baseline;
    /// Whether the game's baseline is left aside, as it is to write that anew.
    bool withoutBaseline = false;

    /// With no baseline of its own, if that was asked for.
    Game appliedTo(Game game) const;
    /// Throws `Error` for an unknown code or an unusable baseline.
    std::vector<Finding> findingsOf(const Game& game) const;
    Exit statusFor(const Game& game, const std::vector<Finding>& findings) const;
};

/// Throws `Error` with the option and the choices.
Code codeNamed(std::string_view option, std::string_view name);

} // namespace tilescope
