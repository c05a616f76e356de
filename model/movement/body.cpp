#include "model/movement/body.hpp"

namespace tilescope {
namespace {

template <class Test>
bool anyEdge(std::span<const Vec2> polygon, Test test) {
    for (std::size_t index = 0, previous = polygon.size() - 1; index < polygon.size(); previous = index++)
        if (test(polygon[previous], polygon[index]))
            return true;
    return false;
}

/// Unlike `encloses`, this gives a square its bottom and right sides.
bool holdsPoint(std::span<const Vec2> polygon, Vec2 point) {
    bool inside = false;
    anyEdge(polygon, [&](Vec2 a, Vec2 b) {
        if (std::min(a.y, b.y) < point.y && point.y <= std::max(a.y, b.y) &&
            point.x <= a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y))
            inside = !inside;
        return false;
    });
    return inside;
}

bool straddles(Vec2 from, Vec2 to, Vec2 a, Vec2 b) {
    const double first = cross(to - from, a - from);
    const double second = cross(to - from, b - from);
    return (first > 0 && second < 0) || (first < 0 && second > 0);
}

/// Touching is not crossing.
bool edgesCross(std::span<const Vec2> one, std::span<const Vec2> other) {
    return anyEdge(one, [&](Vec2 a, Vec2 b) {
        return anyEdge(other, [&](Vec2 c, Vec2 d) { return straddles(a, b, c, d) && straddles(c, d, a, b); });
    });
}

bool holdsVertex(std::span<const Vec2> polygon, std::span<const Vec2> other) {
    return std::ranges::any_of(other, [&](Vec2 vertex) { return holdsPoint(polygon, vertex); });
}

} // namespace

Body::Body(ShapeKind shape, const Polygon& points) : shape_(shape), size_(boundsOf(points).size()) {
    const Rect bounds = boundsOf(points);
    points_ = shape == ShapeKind::Capsule
                  ? corners(boxAt({0, 0}))
                  : transformed(points, Transform::translation({-bounds.centre().x, -bounds.max.y}));
}

Polygon Body::outlineAt(Vec2 feet) const {
    return transformed(points_, Transform::translation(feet));
}

bool Body::overlaps(Vec2 feet, const Polygon& polygon) const {
    if (shape_ == ShapeKind::Circle) {
        const double radius = size_.x / 2;
        const Vec2 centre{feet.x, feet.y - radius};
        return holdsPoint(polygon, centre) || anyEdge(polygon, [&](Vec2 a, Vec2 b) {
                   return length(nearestOnSegment(centre, a, b) - centre) <= radius;
               });
    }
    if (shape_ == ShapeKind::Polygonal) {
        const Polygon placed = outlineAt(feet);
        return holdsVertex(polygon, placed) || holdsVertex(placed, polygon) || edgesCross(placed, polygon);
    }
    const Rect box = boxAt(feet);
    const std::array<Vec2, 4> placed{box.max, {box.min.x, box.max.y}, box.min, {box.max.x, box.min.y}};
    return std::ranges::any_of(polygon, [&](Vec2 vertex) { return box.contains(vertex); }) ||
           holdsVertex(polygon, placed) || edgesCross(placed, polygon);
}

} // namespace tilescope
