#include "viewer/canvas/camera.hpp"

namespace tilescope {

void Camera::zoomAbout(Vec2 pixel, double newZoom) {
    const Vec2 fromCentre = pixel - Vec2(canvas) / 2.0;
    const Vec2 anchor = centre + fromCentre / zoom;
    zoom = std::clamp(newZoom, minZoom, maxZoom);
    centre = anchor - fromCentre / zoom;
}

double Camera::steppedZoom(int steps) const {
    // The rungs are the powers of two, and one and a half times each.
    const auto rung = [](int index) { return std::ldexp(floorMod(index, 2) == 0 ? 1.0 : 1.5, floorDiv(index, 2)); };
    int index = 2 * std::ilogb(zoom);
    index += rung(index + 1) <= zoom ? 1 : 0;
    const bool between = rung(index) < zoom;
    return std::clamp(rung(index + steps + (between && steps < 0 ? 1 : 0)), minZoom, maxZoom);
}

Camera Camera::fitting(const Rect& area, double largestZoom) const {
    constexpr double share = 0.96;
    if (area.empty())
        return *this;
    const Vec2 ratio = Vec2(canvas) * share / Vec2{std::max(area.size().x, 1.0), std::max(area.size().y, 1.0)};
    const double fit = std::clamp(std::min({ratio.x, ratio.y, largestZoom}), minZoom, maxZoom);
    return {area.centre(), fit >= 2 ? std::floor(fit) : fit, canvas};
}

Camera Camera::toward(const Camera& target, double progress) const {
    if (progress >= 1)
        return {target.centre, target.zoom, canvas};
    const double eased = progress * progress * (3 - 2 * progress);
    return {centre + (target.centre - centre) * eased, zoom * std::pow(target.zoom / zoom, eased), canvas};
}

} // namespace tilescope
