#pragma once

#include "model/rules/rules.hpp"

namespace tilescope {

/// What lies around a map: other maps, and the walls that the rules put where there are none. In the map's pixels.
struct Borders {
    struct Neighbour {
        std::size_t map = 0;
        Rect frame;
    };

    /// The editor's page, or else the bounds of the layers.
    Rect frame;
    /// The maps that adjoin it; and those within the margin that adjoin one of these.
    std::vector<Neighbour> neighbours;
    /// They reach farther along their sides than any character gets.
    std::vector<Rect> walls;

    static Borders of(const Project& project, std::size_t map, const Rules& rules, double margin = 0);
    /// The other map that a character with this box is in: the one that has its feet, or if none does its middle.
    std::optional<std::size_t> enteredBy(const Rect& box) const;
};

/// Where the 0,0 of `other` lies in the pixels of `map`; nothing unless they are one map, or at one depth of a world.
std::optional<Vec2> offsetBetween(const Project& project, std::size_t map, std::size_t other);

} // namespace tilescope
