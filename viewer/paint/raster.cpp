#include "viewer/paint/raster.hpp"

#include "viewer/paint/resample.hpp"

#include <bit>
#include <cstring>

namespace tilescope {
namespace {

/// A pixel as one number, so that two channels are worked on at once.
using Word = std::uint32_t;
constexpr Word evenChannels = 0x00FF00FF;
constexpr int alphaShift = std::endian::native == std::endian::little ? 24 : 0;

Word wordAt(const Pixel* pixel) {
    Word word = 0;
    std::memcpy(&word, pixel, sizeof(word));
    return word;
}

/// Has no branch, so that rows of it are vectorised.
void blendOnto(Pixel* below, Word top) {
    const Word rest = 255 - (top >> alphaShift & 0xFF);
    const auto faded = [rest](Word channels) {
        const Word product = (channels & evenChannels) * rest + 0x00800080;
        return (product + (product >> 8 & evenChannels)) >> 8 & evenChannels;
    };
    const Word word = wordAt(below);
    const Word result = top + (faded(word) | faded(word >> 8) << 8);
    std::memcpy(below, &result, sizeof(result));
}

void drawRow(Pixel* target, const Pixel* source, int count, bool opaque) {
    if (opaque) {
        std::copy_n(source, count, target);
        return;
    }
    for (int x = 0; x < count; ++x)
        blendOnto(target + x, wordAt(source + x));
}

/// For the narrowest stamps, where setting up a loop over a row would cost more than the row.
template <int Width>
void drawNarrow(Pixel* target, int stride, const Stamp& stamp) {
    const Pixel* source = stamp.image.pixels.data();
    const bool opaque = stamp.opaque;
    for (int rows = stamp.image.size.y; rows > 0; --rows, target += stride, source += Width) {
        if (opaque)
            std::memcpy(target, source, Width * sizeof(Pixel));
        else
            drawRow(target, source, Width, false);
    }
}

/// `share` of the second, out of 256.
Word mixed(Word first, Word second, Word share) {
    const auto part = [share](Word a, Word b) {
        return ((a & evenChannels) * (256 - share) + (b & evenChannels) * share + 0x00800080) >> 8 & evenChannels;
    };
    return part(first, second) | part(first >> 8, second >> 8) << 8;
}

/// `at` is in texels, from the centre of the first.
Word interpolated(const Image& image, Vec2 at) {
    const Cell steps(at * 256.0 + 0.5); // what this rounds wrongly is negative, and is clamped
    const int x = std::clamp(steps.x, 0, (image.size.x - 1) * 256);
    const int y = std::clamp(steps.y, 0, (image.size.y - 1) * 256);
    const Pixel* upper = &image.at(x >> 8, y >> 8);
    const Pixel* lower = upper + ((y & 255) != 0 ? image.size.x : 0);
    const int right = (x & 255) != 0 ? 1 : 0;
    return mixed(mixed(wordAt(upper), wordAt(upper + right), x & 255),
                 mixed(wordAt(lower), wordAt(lower + right), x & 255), y & 255);
}

int texelAt(double position, int size) {
    return std::clamp(static_cast<int>(position), 0, size - 1);
}

} // namespace

Stamp::Stamp(Image picture, Cell from)
    : image(std::move(picture)), offset(from),
      opaque(std::ranges::all_of(image.pixels, [](Pixel pixel) { return pixel[3] == 255; })) {}

PixelRect snapped(const Rect& exact, PixelRect area) {
    const Rect inside = exact.clipped(area.rect());
    if (inside.empty())
        return {};
    const Cell first = snapped(inside.min);
    const Size size = snapped(inside.max) - first;
    return {first.x, first.y, size.x, size.y};
}

void Raster::begin(PixelRect area, Pixel fill) {
    area_ = area;
    confine(area);
    image_.size = area.size();
    image_.pixels.resize(static_cast<std::size_t>(area.width) * area.height);
    std::fill_n(image_.pixels.begin(), area.width, fill);
    for (int y = 1; y < area.height; ++y)
        std::copy_n(&image_.at(0, 0), area.width, &image_.at(0, y));
    end_ = {area.x, area.y};
    first_ = end_ + area.size();
}

inline PixelRect Raster::claim(Cell first, Cell end) {
    first = {std::max(first.x, windowFirst_.x), std::max(first.y, windowFirst_.y)};
    end = {std::min(end.x, windowEnd_.x), std::min(end.y, windowEnd_.y)};
    if (first.x >= end.x || first.y >= end.y)
        return {};
    first_ = {std::min(first_.x, first.x), std::min(first_.y, first.y)};
    end_ = {std::max(end_.x, end.x), std::max(end_.y, end.y)};
    return {first.x, first.y, end.x - first.x, end.y - first.y};
}

PixelRect Raster::claim(const Rect& exact) {
    const PixelRect pixels = snapped(exact, area_);
    return claim({pixels.x, pixels.y}, Cell{pixels.x, pixels.y} + pixels.size());
}

void Raster::put(const Stamp& stamp, Cell at) {
    const Cell corner = at + stamp.offset;
    const PixelRect part = claim(corner, corner + stamp.image.size);
    if (part.size() == stamp.image.size) {
        switch (part.width) {
        case 1: return drawNarrow<1>(pixelAt(part.x, part.y), area_.width, stamp);
        case 2: return drawNarrow<2>(pixelAt(part.x, part.y), area_.width, stamp);
        case 3: return drawNarrow<3>(pixelAt(part.x, part.y), area_.width, stamp);
        case 4: return drawNarrow<4>(pixelAt(part.x, part.y), area_.width, stamp);
        default: break;
        }
    }
    for (int y = part.y; y < part.y + part.height; ++y)
        drawRow(pixelAt(part.x, y), &stamp.image.at(part.x - corner.x, y - corner.y), part.width, stamp.opaque);
}

void Raster::fill(const Rect& exact, Pixel color) {
    const PixelRect part = claim(exact);
    for (int y = part.y; y < part.y + part.height; ++y)
        for (int x = part.x; x < part.x + part.width; ++x)
            blendOnto(pixelAt(x, y), std::bit_cast<Word>(color));
}

void Raster::magnify(const Stamp& stamp, Vec2 corner, double scale) {
    const Image& image = stamp.image;
    const PixelRect part = claim(Rect::at(corner, Vec2(image.size) * scale));
    const Vec2 firstCentre = Vec2{part.x, part.y} + (0.5 - nearestLean) - corner;
    const double step = 1 / scale;
    columns_.resize(part.width);
    row_.resize(part.width);
    for (int x = 0; x < part.width; ++x)
        columns_[x] = texelAt((firstCentre.x + x) * step, image.size.x);
    for (int y = 0, stretched = -1; y < part.height; ++y) {
        if (const int row = texelAt((firstCentre.y + y) * step, image.size.y); std::exchange(stretched, row) != row)
            std::ranges::transform(columns_, row_.begin(),
                                   [texels = &image.at(0, row)](int column) { return texels[column]; });
        drawRow(pixelAt(part.x, part.y + y), row_.data(), part.width, stamp.opaque);
    }
}

void Raster::sample(const Image& image, const Transform& toTarget, Filter filter, Pixel tint) {
    const bool upright = toTarget.upright();
    const PixelRect part = claim(toTarget(Rect{{0, 0}, {1, 1}}));
    if (part.empty())
        return;
    const Rect texels = image.whole().rect();
    const Transform toTexels = Transform::scaling(image.size) * toTarget.inverse();
    const double centre = upright && filter == Filter::Nearest ? 0.5 - nearestLean : 0.5;
    const bool tints = std::bit_cast<Word>(tint) != ~Word{0};
    for (int y = part.y; y < part.y + part.height; ++y) {
        Pixel* target = pixelAt(part.x, y);
        Vec2 at = toTexels(Vec2{part.x, y} + centre);
        for (int x = 0; x < part.width; ++x, at += toTexels.xAxis) {
            if (!upright && !texels.contains(at))
                continue;
            const Word texel = filter == Filter::Linear
                                   ? interpolated(image, at - 0.5)
                                   : wordAt(&image.at(texelAt(at.x, image.size.x), texelAt(at.y, image.size.y)));
            blendOnto(target + x, tints ? std::bit_cast<Word>(tinted(std::bit_cast<Pixel>(texel), tint)) : texel);
        }
    }
}

} // namespace tilescope
