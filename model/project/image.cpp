#include "model/project/image.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"

#include <fmt/core.h>
#include <stb_image.h>

#include <cstring>
#include <memory>

namespace tilescope {
namespace {

void requireWithinLimits(std::int64_t width, std::int64_t height) {
    if (std::max(width, height) > limits::imageSide || width * height > limits::imagePixels)
        throw LimitError(fmt::format("is {} x {} px; an image may have {} px a side and {} px in all", width, height,
                                     limits::imageSide, limits::imagePixels));
}

/// stb_image calls a very large PNG unreadable without telling its size, so that is taken from the header.
void requirePngWithinLimits(std::string_view bytes) {
    if (bytes.size() < 24 || !bytes.starts_with("\x89PNG") || bytes.substr(12, 4) != "IHDR")
        return;
    const auto bigEndian = [&](std::size_t at) {
        std::int64_t value = 0;
        for (const char byte : bytes.substr(at, 4))
            value = value << 8 | static_cast<std::uint8_t>(byte);
        return value;
    };
    requireWithinLimits(bigEndian(16), bigEndian(20));
}

} // namespace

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

Image decodeImage(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int byteCount = static_cast<int>(bytes.size());
    Size size{0, 0};
    int channels = 0;
    requirePngWithinLimits(bytes);
    if (stbi_info_from_memory(data, byteCount, &size.x, &size.y, &channels) != 0)
        requireWithinLimits(std::abs(std::int64_t{size.x}), std::abs(std::int64_t{size.y}));

    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
        stbi_load_from_memory(data, byteCount, &size.x, &size.y, &channels, 4), stbi_image_free);
    if (!decoded || size.x <= 0 || size.y <= 0) {
        if (bytes.starts_with("version https://git-lfs"))
            throw Error("is a Git LFS pointer, not the image; run `git lfs pull`");
        const char* reason = stbi_failure_reason();
        throw Error(
            fmt::format("does not decode ({}); save it again as PNG", reason != nullptr ? reason : "no pixels"));
    }
    Image image = Image::blank(size);
    std::memcpy(image.pixels.data(), decoded.get(), image.pixels.size() * sizeof(Pixel));
    return image;
}

} // namespace tilescope
