#pragma once

#include "model/walk/walk.hpp"

namespace tilescope {

/// A gamepad at one moment, with its buttons named by their places.
struct Gamepad {
    /// The left stick, and the directional pad. Each axis is from -1 to 1.
    Vec2 stick{0, 0}, pad{0, 0};
    bool south = false, west = false, north = false, shoulder = false, start = false;

    /// The first that is connected, if any is. It needs a window.
    static std::optional<Gamepad> read();

    /// Adds what it holds to that of the keys. A stick counts in whole quarters, and up or down only when it is pushed
    /// well that way, so that a run does not catch a ladder and a recorded walk stays short.
    Controls addedTo(Controls keys) const;
};

} // namespace tilescope
