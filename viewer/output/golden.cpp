#include "viewer/output/golden.hpp"

#include "model/base/text.hpp"
#include "viewer/paint/palette.hpp"

#include <fmt/core.h>

namespace tilescope {

Mismatch compareWithGolden(const Image& actual, const Image& golden, int tolerance) {
    Mismatch mismatch;
    if (actual.size != golden.size) {
        mismatch.summary = fmt::format("it is {} x {} px instead of {} x {}", actual.size.x, actual.size.y,
                                       golden.size.x, golden.size.y);
    } else if (const PixelDifference difference = comparePixels(actual, golden, tolerance); difference.count > 0) {
        mismatch.summary = fmt::format("{} of {}, by up to {}, within {},{},{},{}", counted(difference.count, "pixel"),
                                       actual.pixels.size(), difference.largest, difference.bounds.min.x,
                                       difference.bounds.min.y, difference.bounds.size().x, difference.bounds.size().y);
    } else {
        return mismatch;
    }
    mismatch.picture = Image::blank(actual.size);
    const Pixel signal = palette::vermilion.bytes();
    for (int y = 0; y < actual.size.y; ++y) {
        for (int x = 0; x < actual.size.x; ++x) {
            const Pixel pixel = actual.at(x, y);
            const auto grey = static_cast<std::uint8_t>(20 + (pixel[0] + pixel[1] + pixel[2]) * pixel[3] / (255 * 9));
            const bool same =
                x < golden.size.x && y < golden.size.y && pixelDistance(pixel, golden.at(x, y)) <= tolerance;
            mismatch.picture.at(x, y) = same ? Pixel{grey, grey, grey, 255} : signal;
        }
    }
    return mismatch;
}

} // namespace tilescope
