#include "model/diff/change.hpp"
#include "tests/support/test_project.hpp"

namespace tilescope::test {
namespace {

using testing::StartsWith;

std::vector<std::string> changes(const TestProject& before, const TestProject& after) {
    std::vector<std::string> lines;
    const std::vector<Change> found = diffProjects(*before.load(), *after.load());
    for (const ChangeGroup& group : summarize(found))
        lines.push_back(group.text);
    return lines;
}

L cave() {
    return L().paint({0, 0}, {0, 0, 1}).place(8, L::gateId, {40, 40});
}

TEST(Diff, TellsWhatHappenedToEachThing) {
    const auto changed = [](const char* file, const char* pointer, const char* json) {
        return changes(cave(), cave().set(file, pointer, json));
    };
    EXPECT_THAT(changed(L::map, "/entities/0/x", "41"), ElementsAre(R"(entity "Gate 8" moved: 40,40 → 41,40)"));
    EXPECT_THAT(changed(L::map, "/entities/0/properties", R"({"bolts": "3"})"),
                ElementsAre(R"(property "bolts" of "Gate 8" changed: 2 → 3)"));
    EXPECT_THAT(changed(L::map, "/layers/0/name", R"("Floor")"),
                ElementsAre(R"(layer "Floor" renamed: Ground → Floor)"));
    EXPECT_THAT(changed(L::map, "/layers/1/tiles/-", R"({"x": 20, "y": 3, "tileId": 4294967296})"),
                ElementsAre(R"(tile 1,0 on layer "Props" added: Rock (0,0))"));
    EXPECT_THAT(changed(L::map, "/points/-", R"({"x": 1, "y": 2, "name": "Exit"})"),
                ElementsAre(R"(point "Exit" added)"));
    EXPECT_THAT(changed(L::gate, "/properties/2/default", R"("5")"),
                ElementsAre(R"(property "bolts" of "Gate" changed: 2 → 5)"));
    EXPECT_THAT(changed(L::tileset, "/tiles/0/colliders/0/points/0/y", "1"),
                ElementsAre(StartsWith(R"(tileset "Rock" changed (colliders of tile 0,0))")));
    EXPECT_THAT(changed(L::clips, "/animations/0/loop", "false"),
                ElementsAre(R"(clip "Gem/shine" changed (loop): true → false)"));
    EXPECT_THAT(changed(L::manifest, "/physicsLayers/2/collidesWith", "[7]"),
                ElementsAre(StartsWith(R"(physics "Spirit" changed)")));
    EXPECT_THAT(changed(L::map, "/entities/0/properties", R"({"bolts": "2"})"), ElementsAre());
}

TEST(Diff, ShowsThePartOfALongValueThatDiffers) {
    EXPECT_THAT(changes(cave(), cave().set(L::gate, "/sprites/0/zIndex", "4")),
                ElementsAre(testing::ContainsRegex(R"(\(sprites\): ….*z 0 → ….*z 4$)")));
}

TEST(Diff, CountsChangedPixels) {
    Image image = pattern({64, 32});
    image.at(5, 6)[0] ^= 0x80;
    EXPECT_THAT(changes(cave(), cave().put(L::image, image)),
                ElementsAre(testing::HasSubstr("1 pixel within 5,6 to 6,7")));
}

TEST(Diff, RenumberedTilesAndRenamedFilesAreNoChange) {
    L after = L().paint({0, 0}, {0, 0, 2}).place(8, L::gateId, {40, 40});
    after.set(L::tileset, "/order", "2")
        .set(L::tileset, "/name", R"("Stone")")
        .set(L::tileset, "/imagePath", R"("resources/Stone.png")")
        .rename(L::image, "resources/Stone.png")
        .rename(L::tileset, "tilesets/Stone.lostset")
        .set(L::manifest, "/resources/tilesets/0", R"("tilesets/Stone.lostset")");
    EXPECT_THAT(changes(cave(), after), ElementsAre(R"(tileset "Stone" renamed: Rock → Stone)"));
}

TEST(Diff, RepackingASheetIsNoChange) {
    const Image packed = pattern({14, 10}, 1);
    Image shifted = Image::blank({20, 10});
    for (int y = 0; y < 10; ++y)
        std::copy_n(&packed.at(0, y), 14, &shifted.at(6, y));
    TestProject after = cave()
                            .put("sprites/Gem_77.png", shifted)
                            .set(L::clips, "/animations/0/tracks/0/keys/0/rect/x", "6")
                            .set(L::clips, "/animations/0/tracks/0/keys/1/rect/x", "16");
    EXPECT_THAT(changes(cave(), after), ElementsAre());
    EXPECT_THAT(changes(cave(), after.set(L::clips, "/animations/0/tracks/0/keys/1/trim/x", "8")),
                ElementsAre(HasSubstr("(place of frame 1): 7,2 → 8,2")));
}

TEST(Diff, NamesTheFrameWhosePixelsChanged) {
    Image sheet = pattern({14, 10}, 1);
    sheet.at(11, 1)[0] ^= 1;
    EXPECT_THAT(changes(cave(), cave().put("sprites/Gem_77.png", sheet)),
                ElementsAre(HasSubstr("(picture of frame 1): its pixels differ")));
}

TEST(Diff, RecognisesWhatHasNoIdUnderANewName) {
    const T before = T().paint({0, 0}, 4).place(1, 2, {0, 0, 24, 40});
    EXPECT_THAT(changes(before, T(before).set(T::map, "/data/layers/1/name", R"("Trees")")),
                ElementsAre(R"(layer "Trees" renamed: Things → Trees)"));
    EXPECT_THAT(changes(before, T(before).rename(T::map, "data/maps/meadow.json")),
                ElementsAre(R"(map "meadow" renamed: field → meadow)"));
    EXPECT_THAT(changes(before, T(before).set(T::map, "/data/layers/0/z_index", "5")),
                ElementsAre(testing::HasSubstr("moved")));
}

TEST(Diff, SumsUpLargeEdits) {
    T after;
    for (int x = 0; x < 12; ++x)
        after.paint({x, 2}, 1);
    EXPECT_THAT(changes(T(), after), ElementsAre(R"(12 tiles added on layer "Floor", within cells 0,2 to 11,2)"));
}

TEST(Diff, TilesAreComparedByTheirSourceRectangle) {
    const auto widened = [](int variant) {
        return T().paint({0, 0}, variant).erase(T::shapes).put("art/soil.png", pattern({80, 32}));
    };
    const TestProject before = T().paint({0, 0}, 4).erase(T::shapes);
    EXPECT_THAT(changes(before, widened(5)), ElementsAre(HasSubstr("(size)")));
    EXPECT_THAT(changes(before, widened(4)), ElementsAre(HasSubstr("(size)"), HasSubstr("#4 (0,16) → soil #4 (64,0)")));
}

TEST(Diff, TheOrderOfWhatOverlapsIsAChange) {
    const auto swapped = [](int x) {
        return changes(T().place(1, 2, {0, 0, 24, 40}).place(2, 2, {x, 0, 24, 40}),
                       T().place(1, 2, {x, 0, 24, 40}).place(2, 2, {0, 0, 24, 40}));
    };
    EXPECT_THAT(swapped(23), ElementsAre(HasSubstr("draw order")));
    EXPECT_THAT(swapped(24), IsEmpty());
    const auto freeTiles = [](int first, int second) {
        L project;
        for (const int x : {first, second})
            project.set(L::map, "/layers/1/tiles/-",
                        R"({"y": 0, "tileId": 4294967296, "x": )" + std::to_string(x) + "}");
        return project;
    };
    EXPECT_THAT(changes(freeTiles(0, 15), freeTiles(15, 0)), ElementsAre(HasSubstr("draw order")));
    EXPECT_THAT(changes(freeTiles(0, 16), freeTiles(16, 0)), IsEmpty());
}

TEST(Diff, ValuesKeepTheirTypesAndDigits) {
    const auto with = [](const std::string& json) {
        return T().paint({0, 0}, 4, 0, R"("properties": {"a": )" + json + "}");
    };
    EXPECT_THAT(changes(with(R"("5")"), with("5")), ElementsAre(hasAll(R"(a="5")", "a=5")));
    EXPECT_THAT(changes(with("[5]"), with("[5.0]")), IsEmpty());
    EXPECT_THAT(changes(cave(), cave().set(L::map, "/layers/1/parallaxX", "0.9996")), ElementsAre(HasSubstr("0.9996")));
}

TEST(Diff, FollowsAnImageAndStillComparesIt) {
    const T before = T().paint({0, 0}, 4);
    TestProject after = T(before)
                            .rename("art/soil.png", "tiles/soil.png")
                            .set(T::map, "/resources/tilesets/0/path", R"("../../tiles/soil.png")");
    EXPECT_THAT(changes(before, after), IsEmpty());
    EXPECT_THAT(changes(before, after.put("tiles/soil.png", pattern({64, 32}, 9))), ElementsAre(HasSubstr("(pixels)")));
}

TEST(Diff, SeesARenameTogetherWithAnEdit) {
    const T before = T().paint({0, 0}, 4).paint({1, 0}, 4).paint({2, 0}, 4);
    const auto renamed = [](T project) { return project.set(T::map, "/data/layers/0/name", R"("Soil")"); };
    EXPECT_THAT(changes(before, renamed(T(before).paint({3, 0}, 4))),
                ElementsAre(HasSubstr("renamed"), HasSubstr("tile 3,0")));
    EXPECT_THAT(changes(before, renamed(T().paint({3, 0}, 4))), ElementsAre(HasSubstr("added"), HasSubstr("removed")));
}

} // namespace
} // namespace tilescope::test
