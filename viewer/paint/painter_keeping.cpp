#include "model/project/tile_grid.hpp"
#include "viewer/paint/painter.hpp"

#include <cmath>

// The parts of `Painter` that draw once, and keep the picture for later frames.
namespace tilescope {

void Painter::interactively(Allowance allowance, const std::function<void()>& draw) {
    allowance_ = allowance;
    try {
        draw();
    } catch (...) {
        allowance_.reset();
        throw;
    }
    allowance_.reset();
}

Painter::Made Painter::keepable(const Rect& area, double scale, std::uint64_t version,
                                const std::function<void()>& paint) {
    settle(); // `paint` may need the raster
    const Size size = rounded(area.size() * scale);
    return {capture({.origin = area.min, .scale = scale, .area = {0, 0, size.x, size.y}}, paint), version};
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
        [&] { return keepable(covered, scale, version, paint); });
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
    // In the key, another version counts as a picture that is yet to be made, and so can be put off.
    const PixelRect tag{static_cast<int>(version >> 32), static_cast<int>(version), 0, 0};
    for (int row = squares.first.y; row <= squares.last.y; ++row) {
        for (int column = squares.first.x; column <= squares.last.x; ++column) {
            const Rect area = Rect::at(Vec2{column, row} * size, size);
            cached(
                {owner, tag, std::ilogb(scale), {column, row}}, area, {}, [](std::uint64_t) { return true; },
                [&] { return keepable(area, scale, version, paint); });
        }
    }
    return true;
}

} // namespace tilescope
