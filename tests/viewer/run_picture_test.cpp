#include "tests/support/levels.hpp"
#include "tests/viewer/rendering.hpp"
#include "viewer/output/play_pictures.hpp"

namespace tilescope::test {
namespace {

TEST_F(Rendering, ACharactersArtStandsOnItsFeetWhenItsShapeLiesBesideThePicture) {
    const auto standing = [&](const char* offset, const char* image) {
        T level = levelOf({"   ", " S ", "###"});
        level.put("art/hero.png", pattern({16, 16}, 7));
        level.set(T::character, "/shape/offset", offset).set(T::character, "/image_path", image);
        const auto project = level.load();
        const Walk walk{.character = "scout", .start = Vec2{24, 32}};
        const Mover mover(*project, 0, walk);
        Renderer renderer(painter, project);
        std::string png;
        writePng(painter, composeRun(renderer, {.region = Rect::at({0, 0}, {48, 32})}, tilescope::Run(mover, walk), 0),
                 [&](std::string_view bytes) { png += bytes; });
        return decodeImage(png);
    };
    const Image fitted = standing("[3, 2]", R"("../../art/hero.png")");
    EXPECT_EQ(fitted.at(24, 22), pattern({16, 16}, 7).at(8, 6));
    EXPECT_TRUE(same(standing("[103, 50]", R"("../../art/hero.png")"), fitted));
}

} // namespace
} // namespace tilescope::test
