#include "model/particles/particle_texture.hpp"

#include "model/geometry/polygon.hpp"

#include <numbers>

namespace tilescope {
namespace {

constexpr int side = 24;
constexpr double half = side / 2.0;

/// For the shapes that are opaque polygons around the centre.
Polygon outlineOf(ParticleShape shape) {
    Polygon outline;
    if (shape == ParticleShape::Diamond)
        return {{0, -10}, {10, 0}, {0, 10}, {-10, 0}};
    if (shape == ParticleShape::Line)
        return corners({{-2, -10}, {2, 10}});
    for (int tip = 0; shape == ParticleShape::Star && tip < 8; ++tip)
        outline.push_back(Transform::rotation(45.0 * tip)(Vec2{0, tip % 2 == 0 ? -10 : -4}));
    for (int step = 0; shape == ParticleShape::Heart && step < 60; ++step) {
        const double u = 2 * std::numbers::pi * step / 60;
        outline.push_back(0.7 * Vec2{16 * std::pow(std::sin(u), 3), -(13 * std::cos(u) - 5 * std::cos(2 * u) -
                                                                      2 * std::cos(3 * u) - std::cos(4 * u))});
    }
    return outline;
}

/// From 0 to 255, at `p` from the centre.
double alphaAt(ParticleShape shape, const Polygon& outline, Vec2 p) {
    const double r = length(p);
    const Vec2 distance{std::abs(p.x), std::abs(p.y)};
    switch (shape) {
    case ParticleShape::Circle: return 255 * (1 - std::pow(r / 11, 2));
    case ParticleShape::Smoke: return 100 * (1 - std::pow(r / 11, 1.5));
    case ParticleShape::Square:
        return length({std::max(distance.x - 8, 0.0), std::max(distance.y - 8, 0.0)}) <= 2 ? 255 : 0;
    case ParticleShape::Sparkle:
        return std::max(p.x == 0.5 || p.y == 0.5 ? 180 * (1 - r / half) : 0, r <= 2 ? 80.0 : 0);
    case ParticleShape::Fog: {
        const double t = std::clamp((std::max(distance.x, distance.y) / half - 0.55) / 0.45, 0.0, 1.0);
        return 110 * (1 - t * t * (3 - 2 * t));
    }
    default: return encloses(outline, p) ? 255 : 0;
    }
}

} // namespace

Image particleTexture(ParticleShape shape) {
    const Polygon outline = outlineOf(shape);
    Image image = Image::blank({side, side});
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            image.at(x,
                     y) = {255, 255, 255,
                           static_cast<std::uint8_t>(std::max(0.0, alphaAt(shape, outline, Vec2{x, y} + 0.5 - half)))};
    return image;
}

} // namespace tilescope
