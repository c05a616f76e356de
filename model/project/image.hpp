#pragma once

#include "model/geometry/rect.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tilescope {

/// Red, green, blue and alpha.
using Pixel = std::array<std::uint8_t, 4>;

/// Rows from the top, with straight alpha unless its user says otherwise.
struct Image {
    Size size{0, 0};
    std::vector<Pixel> pixels;
    /// Empty unless it is a file of the project.
    std::string path;

    static Image blank(Size size) { return {size, std::vector<Pixel>(static_cast<std::size_t>(size.x) * size.y)}; }

    Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
    const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
    PixelRect whole() const { return {0, 0, size.x, size.y}; }
};

/// A rectangle of a sheet. The project owns the image.
struct Piece {
    const Image* image = nullptr;
    PixelRect rect;

    /// No format draws any part of a rectangle that leaves its sheet.
    bool offSheet() const { return image != nullptr && !rect.empty() && !rect.fitsIn(image->size); }
    bool drawable() const { return image != nullptr && !rect.empty() && rect.fitsIn(image->size); }
    bool operator==(const Piece&) const = default;
};

/// The bounds of the pixels that are not fully transparent, measured from the piece's corner.
Rect visibleBounds(const Piece& piece);

/// The largest difference in any channel, when both are seen over black and over white. The colour of an invisible
/// pixel does not count.
int pixelDistance(Pixel a, Pixel b);

struct PixelDifference {
    std::size_t count = 0;
    Rect bounds;
    int largest = 0;
};
/// The pixels whose distance is over `tolerance`. The images must be of one size.
PixelDifference comparePixels(const Image& a, const Image& b, int tolerance);

} // namespace tilescope
