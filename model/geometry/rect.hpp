#pragma once

#include <glm/ext/vector_double2.hpp>
#include <glm/ext/vector_int2.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace tilescope {

/// Map pixels unless said otherwise: x runs right and y runs down.
using Vec2 = glm::dvec2;
/// A column and a row.
using Cell = glm::ivec2;
/// A width and a height in whole pixels.
using Size = glm::ivec2;

inline double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}
/// The zero vector stays zero.
inline Vec2 unit(Vec2 v) {
    const double size = length(v);
    return size > 0 ? v / size : v;
}
inline Vec2 floored(Vec2 v) {
    return {std::floor(v.x), std::floor(v.y)};
}
/// Halves round up on both sides of zero, so that moving by whole pixels never changes the rounding.
inline Vec2 rounded(Vec2 v) {
    return floored(v + 0.5);
}

/// Division and remainder that stay right below zero. `divisor` is positive.
template <class Integer>
constexpr Integer floorMod(Integer value, Integer divisor) {
    const Integer rest = value % divisor;
    return rest < 0 ? rest + divisor : rest;
}
template <class Integer>
constexpr Integer floorDiv(Integer value, Integer divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// An upright rectangle. The default holds nothing, and is the start for `include`.
struct Rect {
    Vec2 min{std::numeric_limits<double>::infinity()};
    Vec2 max{-std::numeric_limits<double>::infinity()};

    static Rect at(Vec2 corner, Vec2 size) { return {corner, corner + size}; }
    static Rect around(Vec2 centre, double reach) { return {centre - reach, centre + reach}; }
    static Rect spanning(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    static Rect everywhere() { return around({0, 0}, 1e100); }

    /// A rectangle of no area, such as the one around a point, is not empty.
    bool empty() const { return !(min.x <= max.x && min.y <= max.y); }
    Vec2 size() const { return max - min; }
    Vec2 centre() const { return (min + max) / 2.0; }

    /// The left and top edges are inside; the right and bottom ones are not.
    bool contains(Vec2 p) const { return p.x >= min.x && p.x < max.x && p.y >= min.y && p.y < max.y; }
    /// Touching counts.
    bool meets(const Rect& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }

    Rect moved(Vec2 by) const { return {min + by, max + by}; }
    Rect grown(double margin) const { return {min - margin, max + margin}; }
    Rect clipped(const Rect& other) const {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
    }
    /// Rounded outward, ignoring the specks that a rotation leaves.
    Rect wholePixels() const { return {floored(min + 1e-6), -floored(1e-6 - max)}; }

    void include(const Rect& other) {
        min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y)};
        max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y)};
    }
    void include(Vec2 point) { include(Rect{point, point}); }

    bool operator==(const Rect&) const = default;
};

/// The point of `area` that is nearest to `point`.
inline Vec2 clampedTo(const Rect& area, Vec2 point) {
    return {std::clamp(point.x, area.min.x, area.max.x), std::clamp(point.y, area.min.y, area.max.y)};
}
/// The distance between their nearest points; 0 if they meet.
inline double gapBetween(const Rect& a, const Rect& b) {
    return length(
        {std::max({a.min.x - b.max.x, b.min.x - a.max.x, 0.0}), std::max({a.min.y - b.max.y, b.min.y - a.max.y, 0.0})});
}

/// Whole pixels of an image or a render target.
struct PixelRect {
    int x = 0, y = 0, width = 0, height = 0;

    Size size() const { return {width, height}; }
    Rect rect() const { return Rect::at({x, y}, size()); }
    bool empty() const { return width <= 0 || height <= 0; }
    bool fitsIn(Size whole) const { return x >= 0 && y >= 0 && width <= whole.x - x && height <= whole.y - y; }

    auto operator<=>(const PixelRect&) const = default;
};

} // namespace tilescope
