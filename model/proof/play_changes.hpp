#pragma once

#include "model/base/progress.hpp"
#include "model/diff/change.hpp"
#include "model/game/game.hpp"

namespace tilescope {

/// What a change to a game has done to one of its level tests.
struct PlayChange {
    /// The test's name.
    std::string test;
    /// Whether something was lost, rather than gained.
    bool isWorse = false;
    /// A sentence, without its full stop.
    std::string text;
};

/// Runs the level tests of both games, but for those whose map and rules are as they were. `changes` are those between
/// the two projects. It is empty unless both have a rules file.
std::vector<PlayChange> playChangesBetween(const Game& before, const Game& after, std::span<const Change> changes,
                                           Progress& progress);

} // namespace tilescope
