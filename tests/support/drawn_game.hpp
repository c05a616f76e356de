#pragma once

#include "model/game/game.hpp"
#include "tests/support/levels.hpp"

namespace tilescope::test {

/// A Tiled map that is drawn as text, with cells of 16 px, and its rules. The player is a box of 12 x 20 px.
///
/// Tiles: `#` is solid, `=` one-way, `H` a ladder, `^` deadly, `/` and `\` ramps, `_` a bump of 7 px, `L` a cliff of
/// 76 degrees, `o` a round rock, and `:` art. Objects: `S` is the start, `G` a goal, `s` a spring and `x` a kill zone.
/// With `withDevices`: `a` to `c` are keys, `A` to `C` their doors, `j` boots that give a jump in the air, `$` a coin,
/// `w` a warp to the `m` of the map called next, `v` one to that of the first, and `u` a `w` that needs `use`.
struct DrawnGame : TestProject {
    static constexpr const char* map = "level.tmj";
    static constexpr const char* rulesFile = "tilescope.json";

    /// `settings` are the members of the player's.
    explicit DrawnGame(const Rows& rows, std::string_view settings = "");

    /// After the others.
    DrawnGame& addRule(std::string_view rule);
    /// Adds a map called next, and a world in which it has its corner at this cell of the first.
    DrawnGame& withNeighbour(const Rows& rows, Cell at);
    /// Adds that map alone.
    DrawnGame& withOtherMap(const Rows& rows);
    /// Adds the rules for keys, doors, boots, coins and warps. Each door uses up its key.
    DrawnGame& withDevices();
    Game game() const;
};

/// One floor between walls, two cells high. A door in it reaches the roof.
Rows corridorOf(std::string_view line);
/// Ground, a gap this many cells wide, and ground with the goal. `runway` counts the cells up to the gap.
Rows gapOf(std::size_t width, std::size_t runway = 4);
/// A room with the goal on a ledge this many cells high. `beside` fills the column next to the ledge.
Rows ledgeOf(std::size_t height, char beside = ' ');

} // namespace tilescope::test
