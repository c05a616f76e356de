#pragma once

#include "model/game/game.hpp"
#include "tests/support/memory_source.hpp"

namespace tilescope::fuzz {

/// A project of samples/ that is cut down to a few tiles, so that it loads quickly. It still has every
/// kind of content.
struct Sample {
    test::Files files;
    Game game;

    static Sample named(std::string_view name);
    static std::vector<Sample> all();
};

/// Throws `Error` if the rules do not parse.
Game gameOf(std::shared_ptr<const Project> project, std::string rules);

/// Plays the start of a walk on the first map. One with no inputs tries every move.
void playBriefly(const Game& game, Walk walk);

/// Some things of every kind on the first map.
std::vector<Item> assortedItems(const Project& project);

} // namespace tilescope::fuzz
