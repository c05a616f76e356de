#include "model/base/scoped_value.hpp"
#include "model/project/tile_grid.hpp"
#include "viewer/paint/painter.hpp"

#include <cmath>

// The parts of `Painter` that draw once, and keep the picture for later frames.
namespace tilescope {

void Painter::interactively(Allowance allowance, const std::function<void()>& draw) {
    const ScopedValue limited(allowance_, allowance);
    draw();
}

Image Painter::keepable(const Rect& area, double scale, const std::function<void()>& paint) {
    settle(); // `paint` may need the raster
    const Size size = rounded(area.size() * scale);
    return capture({.origin = area.min, .scale = scale, .area = {0, 0, size.x, size.y}}, paint);
}

bool Painter::miniature(const void* owner, std::uint64_t version, const Rect& area,
                        const std::function<void()>& paint) {
    constexpr double largestScale = 0.25, largestSide = 384;
    const int level = static_cast<int>(std::ceil(std::log2(viewport_.scale)));
    const double scale = std::ldexp(1, level);
    const Vec2 size = -floored(-area.size() * scale);
    if (scale > largestScale || std::max(size.x, size.y) > largestSide)
        return false;
    const Rect covered = Rect::at(area.min, size / scale);
    cached(
        {.owner = owner, .level = level}, covered, {}, [&](std::uint64_t kept) { return kept == version; },
        [&] { return Made{keepable(covered, scale, paint), version}; });
    return true;
}

double Painter::flatScale() const {
    constexpr double mostMagnified = 0.25; // of an octave
    return std::exp2(std::ceil(std::log2(viewport_.scale) - mostMagnified));
}

bool Painter::flattened(const void* owner, std::uint64_t version, const Rect& bounds,
                        const std::function<void()>& paint) {
    constexpr int side = 254;           // with its border, it divides a page of the atlas
    constexpr double mostPixels = 24e6; // so that the art and the colliders fit in the atlas together
    const double scale = flatScale();
    const Vec2 pixels = surface_.target != nullptr ? Vec2(surface_.target->size()) * scale / viewport_.scale : Vec2{0};
    if (!allowance_ || isCapturing_ || pixels.x * pixels.y > mostPixels)
        return false;

    const Vec2 size{side / scale};
    const CellRange squares = CellRange::covering(viewport_.visible().clipped(bounds), size);
    for (int row = squares.first.y; row <= squares.last.y; ++row) {
        for (int column = squares.first.x; column <= squares.last.x; ++column) {
            const Rect area = Rect::at(Vec2{column, row} * size, size);
            // As a variant, another version counts as a picture that is yet to be made, and so can be put off.
            const Atlas::Key key{
                .owner = owner, .level = std::ilogb(scale), .block = {column, row}, .variant = version};
            cached(
                key, area, {}, [](std::uint64_t) { return true; }, [&] { return Made{keepable(area, scale, paint)}; });
        }
    }
    return true;
}

} // namespace tilescope
