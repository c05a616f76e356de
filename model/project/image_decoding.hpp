#pragma once

#include "model/project/image.hpp"

namespace tilescope {

/// Reads PNG, JPEG, BMP, GIF, TGA and WebP, whatever the file is called. Throws `LimitError` before decoding an image
/// that is too large, and `Error` for one that is damaged.
Image decodeImage(std::string_view bytes);

/// Throws `LimitError` for an image that would be too large.
void requireImageWithinLimits(std::int64_t width, std::int64_t height);

} // namespace tilescope
