#include "tests/support/tiled_project.hpp"
#include "tests/viewer/rendering.hpp"
#include "viewer/output/composition.hpp"

#include <fmt/format.h>

namespace tilescope::test {

namespace {

class TiledRendering : public Rendering {
protected:
    static Image stone(int tile) { return cut(TiledProject::sheet(), TiledProject::rectOf(tile)); }
};

TEST_F(TiledRendering, ATileIsCutBetweenTheGapsAndFlippedDiagonallyFirst) {
    for (const Flip flip : allFlips()) {
        const std::uint32_t gid =
            5U | (flip.x ? 1U << 31 : 0) | (flip.y ? 1U << 30 : 0) | (flip.diagonal ? 1U << 29 : 0);
        const Image expected = sampled(stone(4), {16, 16}, [&](Cell at) {
            const Cell mirrored{flip.x ? 15 - at.x : at.x, flip.y ? 15 - at.y : at.y};
            return flip.diagonal ? Cell{mirrored.y, mirrored.x} : mirrored;
        });
        EXPECT_TRUE(same(part(TiledProject().paint(fmt::format("0,{},0,0,0,0", gid)), {16, 0}), expected)) << gid;
    }
}

TEST_F(TiledRendering, AnOversizedTileStandsOnItsCellAndTheRenderOrderDecidesWhatIsInFront) {
    TiledProject project = TiledProject().edit(R"(tilewidth="16" tileheight="16")", R"(tilewidth="8" tileheight="8")");
    project.paint("1,2,0,0,0,0").edit(TiledProject::tileset, "<image", R"(<tileoffset x="3" y="1"/><image)");
    EXPECT_TRUE(same(part(project, {11, -7}), stone(1)));
    EXPECT_TRUE(same(part(project.edit("<map", R"(<map renderorder="left-down")"), {3, -7}), stone(0)));
}

TEST_F(TiledRendering, InAnIsometricMapTheLowerTileIsInFront) {
    EXPECT_TRUE(same(part(TiledProject().edit("orthogonal", "isometric").paint("1,3,0,2,0,0"), {16, 8}), stone(2)));
}

TEST_F(TiledRendering, AnAnimatedTileShowsItsFrames) {
    const TiledProject project = TiledProject().paint("6,0,0,0,0,0");
    for (const auto& [timeMs, tile] : {std::pair{0.0, 2}, {50.0, 3}, {110.0, 2}})
        EXPECT_TRUE(same(part(project, {0, 0}, {16, 16}, {.presentation = {.moment = {timeMs}}}), stone(tile)))
            << timeMs;
}

TEST_F(TiledRendering, TheClearColourIsLeftOut) {
    TiledProject project =
        TiledProject().paint("1,0,0,0,0,0").edit(TiledProject::tileset, "<image", R"(<image trans="ff00ff")");
    project.put(TiledProject::image, filled({54, 37}, {255, 0, 255, 255}));
    EXPECT_TRUE(same(part(project, {0, 0}), Image::blank({16, 16})));
}

TEST_F(TiledRendering, ACollectionsTileMayBePartOfItsImage) {
    TiledProject project = TiledProject().place(R"(<object id="1" gid="41" x="0" y="16"/>)");
    project.put(TiledProject::tileset, R"(<tileset name="things" tilewidth="16" tileheight="16">
        <tile id="40" x="19" y="2" width="16" height="16"><image source="stone.png"/></tile></tileset>)");
    EXPECT_TRUE(same(part(project, {0, 0}), stone(1)));
}

TEST_F(TiledRendering, TextStaysInItsBox) {
    const TiledProject project =
        TiledProject().place(R"(<object id="1" width="16" height="16"><text>WWWWWW</text></object>)");
    EXPECT_FALSE(same(part(project, {0, 0}), Image::blank({16, 16})));
    EXPECT_TRUE(same(part(project, {16, 0}), Image::blank({16, 16})));
}

TEST_F(TiledRendering, AnEndlessImageRepeatsButNotOverItsNeighbourInAWorld) {
    TiledProject project =
        TiledProject()
            .paint("1,0,0,0,0,0")
            .withNeighbour({-48, 0})
            .addLayers(
                R"(<imagelayer id="3" offsetx="7" repeatx="1"><image source="../tiles/stone.png"/></imagelayer>)");
    project.set(TiledProject::world, "/maps", R"([{"fileName": "lane.tmx", "x": -48}, {"fileName": "yard.tmx"}])");
    const View world{.map = "yard", .presentation = {.world = true}};
    EXPECT_TRUE(same(part(project, {-47, 0}, {54, 37}, {.map = "yard"}), TiledProject::sheet()));
    EXPECT_TRUE(same(part(project, {-48, 0}, {16, 16}, world), stone(0)));
    EXPECT_TRUE(same(part(project, {0, 0}, {7, 16}, world), cut(TiledProject::sheet(), {47, 0, 7, 16})));
}

TEST_F(TiledRendering, ASmallPlainPictureStartsNoDriverAndHasItsPixels) {
    TiledProject project = TiledProject()
                               .paint("1,2147483650,3,4,536870917,1")
                               .edit(R"(name="Floor")", R"(opacity="0.6" tintcolor="#80ff40")");
    project.place(R"(<object id="1" gid="2" x="3.3" y="27" width="21" height="13"/>)");
    int starts = 0;
    Painter lazy([&] { ++starts; });
    const auto drawnBy = [&](Painter& used, const View& view, bool isSmall) {
        Renderer renderer(used, project.load());
        const Composition::Pane pane = composeView(renderer, view).panes.at(0);
        const Viewport viewport{.origin = pane.origin, .scale = pane.scale, .area = pane.area};
        Image picture = Image::blank(pane.area.size());
        if (!isSmall)
            return used.capture(viewport, pane.paint);
        used.drawSmall(picture, {0, 0}, viewport, pane.background, pane.paint);
        return picture;
    };
    for (const double scale : {1.0, 1.5, 3.0})
        EXPECT_TRUE(same(drawnBy(lazy, {.scale = scale}, true), drawnBy(painter, {.scale = scale}, false), 1)) << scale;
    EXPECT_EQ(starts, 0);

    const View labelled{.presentation = {.overlays = {Overlay::Labels, Overlay::Colliders}}};
    EXPECT_TRUE(same(drawnBy(lazy, labelled, true), drawnBy(painter, labelled, false), 1));
    EXPECT_EQ(starts, 1);
}

TEST_F(TiledRendering, AWorldIsDrawnInItsOwnPixels) {
    const Image picture =
        render(TiledProject().paint("1,2,3,4,5,1").withNeighbour({48, 16}), {.presentation = {.world = true}});
    ASSERT_EQ(picture.size, Size(96, 48));
    EXPECT_TRUE(same(cut(picture, {64, 32, 16, 16}), stone(4)));
}

} // namespace

} // namespace tilescope::test
