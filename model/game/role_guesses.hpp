#pragma once

#include "model/game/census.hpp"

namespace tilescope {

/// A rule that is guessed.
struct RoleGuess {
    Role role = Role::Nothing;
    Cohort cohort;
    /// Further members of the rule, as names and JSON.
    std::vector<std::pair<std::string, std::string>> members;
    /// What a person should check; it may be empty.
    std::string doubt;
};

/// From the names of things: what is solid, what kills, where the player starts and so on. The order is that of a
/// rules file, in which a later rule replaces an earlier one. `unit` is about a cell, in pixels.
std::vector<RoleGuess> guessTerrain(std::span<const Cohort> census, double unit);
/// From their names and from what their properties refer to: keys, switches, doors and warps.
std::vector<RoleGuess> guessDevices(const Project& project, std::span<const Cohort> census);

} // namespace tilescope
