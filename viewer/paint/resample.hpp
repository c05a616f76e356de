#pragma once

#include "model/base/color.hpp"
#include "model/geometry/transform.hpp"
#include "model/project/image.hpp"

// Small pictures made on the CPU. All results hold premultiplied colour.
namespace tilescope {

Pixel premultiplied(Pixel straight);
Pixel premultiplied(Color color);
Pixel unpremultiplied(Pixel pixel);
Pixel over(Pixel top, Pixel below);
Pixel tinted(Pixel pixel, Pixel tint);

/// Each pixel of the result is the average of the part of the piece that `toPiece`, which is upright, takes it to.
/// Nothing outside the piece is read, so neighbours in a sheet never bleed in; it counts as transparent.
Image resample(const Piece& piece, const Transform& toPiece, Size size);

/// The least part of it that holds all that shows, and where that starts.
std::pair<Image, Cell> trimmed(const Image& image);

} // namespace tilescope
