#include "model/journey/find_reach.hpp"
#include "tests/support/levels.hpp"
#include "tests/viewer/rendering.hpp"
#include "viewer/output/play_pictures.hpp"
#include "viewer/scene/reach_picture.hpp"

namespace tilescope::test {
namespace {

TEST_F(Rendering, ACharactersArtStandsOnItsFeetWhenItsShapeLiesBesideThePicture) {
    const auto standing = [&](const char* offset, const char* image) {
        T level = levelOf({"   ", " S ", "###"});
        level.put("art/hero.png", pattern({16, 16}, 7));
        level.set(T::character, "/shape/offset", offset).set(T::character, "/image_path", image);
        const auto project = level.load();
        const Walk walk{.character = "scout", .start = Vec2{24, 32}};
        const Rules rules;
        const Playfield playfield(*project, 0, rules, walk);
        Renderer renderer(painter, project);
        std::string png;
        writePng(painter,
                 composeRun(renderer, {.region = Rect::at({0, 0}, {48, 32})}, tilescope::Run(playfield, walk), 0),
                 [&](std::string_view bytes) { png += bytes; });
        return decodeImage(png);
    };
    const Image fitted = standing("[3, 2]", R"("../../art/hero.png")");
    EXPECT_EQ(fitted.at(24, 22), pattern({16, 16}, 7).at(8, 6));
    EXPECT_TRUE(same(standing("[103, 50]", R"("../../art/hero.png")"), fitted));
    EXPECT_TRUE(same(standing("[-7, -9]", R"("../../art/hero.png")"), fitted)) << "as if drawn on art of half the size";
}

TEST_F(Rendering, APictureOfReachMarksTheStartAndExplainsItsMarks) {
    const Rows rows{"#      #", "# S _  #", "########"};
    const auto project = levelOf(rows).load();
    Progress progress;
    const auto reach = std::make_shared<const Reach>(findReach(*project, {.walk = walkIn(rows)}, progress));
    std::vector<std::string_view> meanings;
    for (const ReachKey& key : legendOf(*reach))
        meanings.push_back(key.meaning);
    EXPECT_THAT(meanings, ElementsAre("Start", "Where it can go", "Fall", "Snag"));

    Renderer renderer(painter, project);
    std::string png;
    writePng(painter, composeReach(renderer, {.region = Rect::at({0, 0}, {400, 48})}, reach, Legend::Shown),
             [&](std::string_view bytes) { png += bytes; });
    const Image picture = decodeImage(png);
    constexpr Pixel white{255, 255, 255, 255};
    EXPECT_EQ(picture.at(34, 31), white);
    ASSERT_GT(picture.size.y, 48);
    EXPECT_EQ(picture.at(7, 59), white);
}

} // namespace
} // namespace tilescope::test
