#include "viewer/paint/resample.hpp"

namespace tilescope {
namespace {

std::uint8_t scaled(int value, int byFraction255) {
    return static_cast<std::uint8_t>((value * byFraction255 + 127) / 255);
}

Pixel averageOf(const Piece& piece, const Rect& window) {
    const Rect inside = window.clipped(Rect::at({0, 0}, piece.rect.size()));
    std::array<double, 4> sum{};
    for (int y = static_cast<int>(inside.min.y); y < inside.max.y && !inside.empty(); ++y) {
        const double height = std::min<double>(y + 1, inside.max.y) - std::max<double>(y, inside.min.y);
        for (int x = static_cast<int>(inside.min.x); x < inside.max.x; ++x) {
            const Pixel pixel = piece.image->at(piece.rect.x + x, piece.rect.y + y);
            const double weight =
                height * (std::min<double>(x + 1, inside.max.x) - std::max<double>(x, inside.min.x)) * pixel[3];
            sum = {sum[0] + weight * pixel[0], sum[1] + weight * pixel[1], sum[2] + weight * pixel[2],
                   sum[3] + weight * 255};
        }
    }
    const double whole = window.size().x * window.size().y * 255;
    const auto byte = [&](int channel) { return static_cast<std::uint8_t>(std::lrint(sum[channel] / whole)); };
    return {byte(0), byte(1), byte(2), byte(3)};
}

} // namespace

Pixel premultiplied(Pixel straight) {
    const int alpha = straight[3];
    return {scaled(straight[0], alpha), scaled(straight[1], alpha), scaled(straight[2], alpha), straight[3]};
}

Pixel premultiplied(Color color) {
    return Color{color.r * color.a, color.g * color.a, color.b * color.a, color.a}.bytes();
}

Pixel unpremultiplied(Pixel pixel) {
    const int alpha = pixel[3];
    const auto restore = [&](int value) {
        return static_cast<std::uint8_t>(std::min(255, (value * 255 + alpha / 2) / alpha));
    };
    return alpha == 0 ? Pixel{} : Pixel{restore(pixel[0]), restore(pixel[1]), restore(pixel[2]), pixel[3]};
}

Pixel over(Pixel top, Pixel below) {
    for (int channel = 0, rest = 255 - top[3]; channel < 4 && rest > 0; ++channel)
        top[channel] = static_cast<std::uint8_t>(top[channel] + scaled(below[channel], rest));
    return top;
}

Pixel tinted(Pixel pixel, Pixel tint) {
    std::ranges::transform(pixel, tint, pixel.begin(), scaled);
    return pixel;
}

Image resample(const Piece& piece, const Transform& toPiece, Size size) {
    Image result = Image::blank(size);
    const Cell corner = toPiece.origin;
    const bool copies = toPiece == Transform::translation(corner) &&
                        PixelRect{corner.x, corner.y, size.x, size.y}.fitsIn(piece.rect.size());
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            result.at(x, y) =
                copies ? premultiplied(piece.image->at(piece.rect.x + corner.x + x, piece.rect.y + corner.y + y))
                       : averageOf(piece, toPiece(Rect::at({x, y}, {1, 1})));
    return result;
}

std::pair<Image, Cell> trimmed(const Image& image) {
    const Rect bounds = visibleBounds({&image, image.whole()});
    if (bounds.empty())
        return {Image{}, {0, 0}};
    const Cell corner = bounds.min;
    Image part = Image::blank(bounds.size());
    for (int y = 0; y < part.size.y; ++y)
        std::copy_n(&image.at(corner.x, corner.y + y), part.size.x, &part.at(0, y));
    return {std::move(part), corner};
}

} // namespace tilescope
