#pragma once

#include "model/project/collider.hpp"

namespace tilescope {

/// A moving shape, in world pixels. Its position is its feet: the bottom centre of its box.
class Body {
public:
    /// Where the points lie does not matter.
    Body(ShapeKind shape, const Polygon& points);

    Vec2 size() const { return size_; }
    Rect boxAt(Vec2 feet) const { return {{feet.x - size_.x / 2, feet.y - size_.y}, {feet.x + size_.x / 2, feet.y}}; }
    /// The shape that is tested: a capsule's is its box.
    Polygon outlineAt(Vec2 feet) const;
    /// The runtime's test, down to which sides of a shape belong to it.
    bool overlaps(Vec2 feet, const Polygon& polygon) const;

private:
    ShapeKind shape_;
    Vec2 size_;
    /// Around the feet.
    Polygon points_;
};

} // namespace tilescope
