#include "model/project/image.hpp"

#include <fmt/core.h>

namespace tilescope {

Rect visibleBounds(const Piece& piece) {
    Rect bounds;
    for (int y = 0; piece.drawable() && y < piece.rect.height; ++y)
        for (int x = 0; x < piece.rect.width; ++x)
            if (piece.image->at(piece.rect.x + x, piece.rect.y + y)[3] != 0)
                bounds.include(Rect::at({x, y}, {1, 1}));
    return bounds;
}

int pixelDistance(Pixel a, Pixel b) {
    int largest = 0;
    for (int channel = 0; channel < 3 && a != b; ++channel) {
        const int overBlack = a[channel] * a[3] - b[channel] * b[3];
        const int overWhite = overBlack - 255 * (a[3] - b[3]);
        largest = std::max({largest, std::abs(overBlack), std::abs(overWhite)});
    }
    return (largest + 254) / 255;
}

PixelDifference comparePixels(const Image& a, const Image& b, int tolerance) {
    PixelDifference difference;
    for (int y = 0; y < a.size.y; ++y) {
        for (int x = 0; x < a.size.x; ++x) {
            if (const int distance = pixelDistance(a.at(x, y), b.at(x, y)); distance > tolerance) {
                ++difference.count;
                difference.bounds.include(Rect::at({x, y}, {1, 1}));
                difference.largest = std::max(difference.largest, distance);
            }
        }
    }
    return difference;
}

} // namespace tilescope
