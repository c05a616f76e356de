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
    std::vector<Neighbour> neighbours;
    /// They reach farther from the frame than any character gets.
    std::vector<Rect> walls;

    static Borders of(const Project& project, std::size_t map, const Rules& rules);

    /// The map that a character with this box has gone into: its middle or its feet are outside this one, and in that.
    std::optional<std::size_t> enteredBy(const Rect& box) const;
};

} // namespace tilescope
