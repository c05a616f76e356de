#pragma once

#include "model/geometry/rect.hpp"

namespace tilescope {

/// Applied in the order diagonal (a transposition), x, y.
struct Flip {
    bool x = false, y = false, diagonal = false;

    /// The size of a flipped box.
    Vec2 turned(Vec2 size) const { return diagonal ? Vec2{size.y, size.x} : size; }
    auto operator<=>(const Flip&) const = default;
};

/// An affine map of the plane. Art, colliders and picking are all placed with it, so they cannot disagree.
struct Transform {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 origin{0, 0};

    static Transform translation(Vec2 by) { return {.origin = by}; }
    static Transform scaling(Vec2 by) { return {{by.x, 0}, {0, by.y}}; }
    /// Clockwise on screen. Quarter turns are exact.
    static Transform rotation(double degrees);
    /// Flips the box from (0, 0) to `size` so that its top-left corner stays at (0, 0).
    static Transform flipping(Flip flip, Vec2 size);

    Vec2 operator()(Vec2 point) const { return xAxis * point.x + yAxis * point.y + origin; }
    /// The upright bounds of the mapped rectangle.
    Rect operator()(const Rect& rect) const;
    /// `inner` first, then this.
    Transform operator*(const Transform& inner) const {
        return {xAxis * inner.xAxis.x + yAxis * inner.xAxis.y, xAxis * inner.yAxis.x + yAxis * inner.yAxis.y,
                (*this)(inner.origin)};
    }

    double determinant() const { return cross(xAxis, yAxis); }
    /// Needs a determinant other than zero.
    Transform inverse() const;
    /// Whether upright rectangles stay upright.
    bool upright() const { return (xAxis.y == 0 && yAxis.x == 0) || (xAxis.x == 0 && yAxis.y == 0); }

    bool operator==(const Transform&) const = default;
};

} // namespace tilescope
