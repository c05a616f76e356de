#pragma once

#include <string>

namespace tilescope {

/// What a collider belongs to.
struct ShapeOwner {
    enum class Kind { Map, Tile, Region, Hitbox, Named };

    Kind kind = Kind::Map;
    /// A tile's position or number, or the user's name for the owner; on a map, for the collider.
    std::string name;

    /// For a message: "tile 5".
    std::string words() const;
    /// For `Defect::instance`. It reads as the words once did, and unlike them must never change.
    std::string key() const;
};

} // namespace tilescope
