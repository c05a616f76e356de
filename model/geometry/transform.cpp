#include "model/geometry/transform.hpp"

#include <numbers>

namespace tilescope {

Transform Transform::rotation(double degrees) {
    const double radians = std::fmod(degrees, 360) * std::numbers::pi / 180;
    Vec2 axis{std::cos(radians), std::sin(radians)};
    if (std::fmod(degrees, 90) == 0)
        axis = rounded(axis);
    return {axis, {-axis.y, axis.x}};
}

Transform Transform::flipping(Flip flip, Vec2 size) {
    const Vec2 sign{flip.x ? -1 : 1, flip.y ? -1 : 1};
    const Vec2 corner = flip.turned(size) * Vec2{flip.x, flip.y};
    if (flip.diagonal)
        return {{0, sign.y}, {sign.x, 0}, corner};
    return {{sign.x, 0}, {0, sign.y}, corner};
}

Rect Transform::operator()(const Rect& rect) const {
    if (rect.empty())
        return {};
    Rect bounds = Rect::spanning((*this)(rect.min), (*this)(rect.max));
    if (!upright())
        bounds.include(Rect::spanning((*this)(Vec2{rect.min.x, rect.max.y}), (*this)(Vec2{rect.max.x, rect.min.y})));
    return bounds;
}

Transform Transform::inverse() const {
    const double scale = determinant();
    Transform result{Vec2{yAxis.y, -xAxis.y} / scale, Vec2{-yAxis.x, xAxis.x} / scale};
    result.origin = -result(origin);
    return result;
}

} // namespace tilescope
