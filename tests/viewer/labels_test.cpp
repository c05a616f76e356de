#include "model/files/output_file.hpp"
#include "tests/viewer/rendering.hpp"
#include "viewer/scene/labels.hpp"

#include <fmt/core.h>

namespace tilescope::test {
namespace {

class Labels : public Rendering {
protected:
    void addPoint(Vec2 at, const std::string& name) {
        lost.set(LostProject::map, "/points/-",
                 fmt::format(R"({{"id": {}, "x": {}, "y": {}, "name": "{}"}})", ++lastId, at.x, at.y, name));
    }
    std::vector<Label> labelsIn(PixelRect area) {
        const auto project = lost.load();
        std::vector<Label> labels;
        painter.draw(target, {.area = area}, {}, [&] { labels = placeLabels(painter, Scene::of(*project, 0)); });
        return labels;
    }

    LostProject lost;
    int lastId = 0;
    gl::RenderTarget target{{1600, 200}};
};

TEST_F(Labels, NeverOverlapAndDoNotDependOnTheCut) {
    Random random;
    for (int point = 0; point < 120; ++point)
        addPoint({random.real(-600, 2200), random.real(-40, 240)}, std::string(random.whole(1, 45), 'W'));
    const std::vector<Label> all = labelsIn(target.whole());
    ASSERT_GE(all.size(), 10);
    for (const Label& label : all)
        EXPECT_EQ(std::ranges::count_if(all, [&](const Label& other) { return other.plate.meets(label.plate); }), 1);

    for (int cut = 0; cut < 40; ++cut) {
        const PixelRect part{random.whole(10, 1500), random.whole(10, 150), 30, 30};
        const auto platesWithin = [&](const std::vector<Label>& labels) {
            std::vector<Rect> plates;
            for (const Label& label : labels)
                if (label.plate.meets(part.rect()))
                    plates.push_back(label.plate);
            return plates;
        };
        EXPECT_EQ(platesWithin(labelsIn(part)), platesWithin(all));
    }
}

TEST_F(Labels, ACrowdedRowThinsOut) {
    for (int point = 0; point < 20; ++point)
        addPoint({point * 56, 50}, "A longer name");
    EXPECT_EQ(labelsIn(target.whole()).size(), 10);
}

TEST_F(Labels, ARulersLiesBelowItAndLeavesRoomForANoteAbove) {
    View view{.region = Rect::at({0, 0}, {300, 100})};
    view.markup.rulers.push_back({{100, 50}, {200, 50}});
    const Image picture = render(lost, view);
    const Image clear = Image::blank({300, 44});
    EXPECT_TRUE(same(cut(picture, {0, 0, 300, 44}), clear));
    EXPECT_FALSE(same(cut(picture, {0, 56, 300, 44}), clear));
}

TEST(SystemFonts, AreSearchedOnlyForEastAsianLettersAndMayBeMissing) {
    EXPECT_NE(SystemFonts().fileWith(U'門'), nullptr);
    EXPECT_EQ(SystemFonts().fileWith(U'A'), nullptr);
    const TemporaryFolder folder;
    writeFile(folder / "damaged.ttf", std::string(2 << 20, 'x'));
    EXPECT_EQ(SystemFonts({folder / "", folder / "absent"}).fileWith(U'門'), nullptr);
}

TEST(Font, DrawsEastAsianLettersAsThemselves) {
    Font font;
    std::vector<std::vector<Pixel>> glyphs;
    font.layOut("門扉", 12, [&](const Image& glyph, Vec2) { glyphs.push_back(glyph.pixels); });
    ASSERT_EQ(glyphs.size(), 2);
    EXPECT_NE(glyphs[0], glyphs[1]);
}

} // namespace
} // namespace tilescope::test
