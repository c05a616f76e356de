#pragma once

#include "model/game/game.hpp"
#include "model/journey/request.hpp"

namespace tilescope {

/// One search that a game's `tests` ask for.
struct LevelTest {
    std::string name;
    /// Where it starts; nothing if its entry names no map that there is.
    std::optional<std::size_t> map;
    /// The player.
    Walk walk;
    ReachRequest request;
    /// Why it cannot be tried, which fails it; empty if it can.
    std::string fault;
};

struct LevelOutcome {
    /// Null if there was no search.
    std::shared_ptr<const Reach> reach;
    /// They point into the answer.
    std::vector<ReachLine> failures;
    /// What failed; or if nothing did, what was shown.
    std::string message;

    bool passed() const { return reach && failures.empty() && !reach->partial; }
};

/// Those of the entries of `tests`, in their order. Without any entry, one for each map that has a start and a goal;
/// or if only different maps have those, one for the world.
std::vector<LevelTest> levelTestsOf(const Game& game);

/// Runs them side by side. `progress` advances by one for each. Throws `Cancelled`.
std::vector<LevelOutcome> runLevelTests(const Game& game, std::span<const LevelTest> tests, Progress& progress);

} // namespace tilescope
