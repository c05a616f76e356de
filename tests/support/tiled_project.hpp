#pragma once

#include "tests/support/test_project.hpp"

namespace tilescope::test {

/// A faultless Tiled map of 3 x 2 cells of 16 px, with the empty layers Floor and Things. Its sheet has 3 x 2 tiles, a
/// margin and gaps. Tile 0 is solid, 1 is a wedge of the class Ramp, and 5 plays 2 and 3.
struct TiledProject : TestProject {
    static constexpr const char* map = "maps/yard.tmx";
    static constexpr const char* tileset = "tiles/stone.tsx";
    static constexpr const char* image = "tiles/stone.png";
    static constexpr const char* types = "game.tiled-project";
    static constexpr const char* world = "maps/town.world";
    static constexpr const char* noCells = R"(<data encoding="csv">0,0,0,0,0,0</data>)";

    TiledProject();
    static Image sheet() { return pattern({54, 37}); }
    static PixelRect rectOf(int tile) { return {2 + tile % 3 * 17, 2 + tile / 3 * 17, 16, 16}; }

    /// Replaces the first `text` in a file, which must have it.
    TiledProject& edit(const std::string& file, std::string_view text, std::string_view replacement);
    TiledProject& edit(std::string_view text, std::string_view replacement) { return edit(map, text, replacement); }
    /// Gives Floor these gids, separated by commas.
    TiledProject& paint(std::string_view gids);
    TiledProject& place(std::string_view objects);
    TiledProject& addLayers(std::string_view layers);
    /// Adds a project with the class Ramp, the class Span and the flags Sides.
    TiledProject& withTypes();
    /// Adds a copy of the map as it is now, called lane, and a world that has yard at 0,0 and lane at `at`.
    TiledProject& withNeighbour(Vec2 at);
};

} // namespace tilescope::test
