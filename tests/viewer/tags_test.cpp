#include "tests/viewer/rendering.hpp"
#include "viewer/scene/markup_overlay.hpp"

namespace tilescope::test {

namespace {

class MarkTags : public Rendering {
protected:
    std::vector<Rect> platesIn(PixelRect area) {
        const auto project = L().load();
        Scene scene = Scene::of(*project, 0);
        scene.markup = markup;
        std::vector<Rect> plates;
        painter.draw(target, {.area = area}, {}, [&] {
            const Tags tags = drawMarkLines(painter, scene, markup.notes, Rect::at({0, 0}, {800, 600}));
            for (const Tags::Tag& tag : tags.all())
                plates.push_back(tag.plate);
        });
        return plates;
    }

    /// The first note's usual place is over the ruler's end, and the third's is off the map.
    Markup markup{
        .notes = {{{400, 350}, "The ledge ends here"}, {{410, 352}, "And here it snags"}, {{20, 20}, "Corner"}},
        .rulers = {{{300, 300}, {420, 300}}}};
    gl::RenderTarget target{{800, 600}};
};

TEST_F(MarkTags, KeepClearOfEachOtherAndOfWhatTheyPointAtHoweverThePictureIsCut) {
    const std::vector<Rect> plates = platesIn({0, 0, 800, 600});
    ASSERT_EQ(plates.size(), 4);
    for (const Rect& plate : plates) {
        EXPECT_EQ(std::ranges::count_if(plates, [&](const Rect& other) { return other.meets(plate); }), 1);
        for (const Vec2 point : {Vec2{300, 300}, {420, 300}, {400, 350}, {410, 352}})
            EXPECT_FALSE(plate.contains(point));
        EXPECT_TRUE(plate.min.x >= 0 && plate.min.y >= 0);
    }
    EXPECT_EQ(platesIn({390, 290, 30, 30}), plates);
}

TEST_F(MarkTags, AnAccentLooksTheSameHoweverItIsSpelled) {
    const auto picture = [&](const char* text) {
        return part(L(), {0, 0}, {200, 100}, {.markup = {.notes = {{{60, 20}, text}}}});
    };
    EXPECT_TRUE(same(picture("Cafe\u0301"), picture("Caf\u00E9")));
}

TEST_F(MarkTags, NoLineShowsThroughThem) {
    const Rect plate = platesIn({0, 0, 800, 600}).back().grown(-2).wholePixels();
    const Image alone = part(L(), plate.min, plate.size(), {.markup = markup});
    markup.outlines = {{plate.min, plate.max}};
    EXPECT_TRUE(same(
        part(L(), plate.min, plate.size(), {.presentation = {.overlays = {Overlay::Grid}}, .markup = markup}), alone));
}

} // namespace

} // namespace tilescope::test
