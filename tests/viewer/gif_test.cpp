#include "tests/viewer/rendering.hpp"
#include "viewer/output/gif.hpp"

#include <stb_image.h>

#include <cstring>

namespace tilescope::test {
namespace {

std::string gifOf(const std::vector<Image>& frames) {
    std::string bytes;
    GifWriter writer(frames.front().size, "", [&](std::string_view more) { bytes += more; });
    for (const Image& frame : frames)
        writer.add(frame, 50);
    writer.finish();
    return bytes;
}

std::vector<Image> framesOf(std::string_view gif) {
    Size size{0, 0};
    int count = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(gif.data()), static_cast<int>(gif.size()), nullptr,
                                  &size.x, &size.y, &count, nullptr, 4),
        stbi_image_free);
    std::vector<Image> frames(count, Image::blank(size));
    const std::size_t bytes = sizeof(Pixel) * size.x * size.y;
    for (int frame = 0; frame < count; ++frame)
        std::memcpy(frames[frame].pixels.data(), pixels.get() + frame * bytes, bytes);
    return frames;
}

TEST(Gif, WritesOnlyWhatChangesAndShowsEveryFrameWhole) {
    std::vector<Image> frames(20, pattern({15, 15}));
    for (int frame = 2; frame < 15; ++frame)
        frames[frame].at(frame, 3) = {255, 0, 0, 255};
    const std::string gif = gifOf(frames);
    const std::vector<Image> shown = framesOf(gif);
    ASSERT_EQ(shown.size(), frames.size());
    for (std::size_t frame = 0; frame < frames.size(); ++frame)
        EXPECT_TRUE(same(shown[frame], frames[frame])) << frame;
    EXPECT_LT(gif.size(), 3 * gifOf({frames.front()}).size());
}

TEST(Gif, TooManyColoursAreNoDarker) {
    Image frame = filled({64, 64}, {255, 255, 255, 255});
    for (int index = 0; index < 1024; ++index)
        frame.pixels[index] = {static_cast<std::uint8_t>(index), static_cast<std::uint8_t>(index / 4), 103, 255};
    const Image shown = framesOf(gifOf({frame})).at(0);
    EXPECT_EQ(shown.at(63, 63), frame.at(63, 63));
    EXPECT_EQ(shown.at(5, 5)[2], 103);
}

TEST(Gif, WipesWhatBecomesClear) {
    std::vector<Image> frames(2, Image::blank({4, 4}));
    frames[0].at(1, 1) = frames[1].at(2, 2) = {0, 200, 0, 255};
    EXPECT_TRUE(same(framesOf(gifOf(frames)).at(1), frames[1]));
}

} // namespace

} // namespace tilescope::test
