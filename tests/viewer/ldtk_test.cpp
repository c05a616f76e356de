#include "model/inspect/description.hpp"
#include "model/inspect/pick.hpp"
#include "tests/support/ldtk_project.hpp"
#include "tests/viewer/rendering.hpp"
#include "viewer/output/composition.hpp"

#include <fmt/format.h>

namespace tilescope::test {

namespace {

class LdtkRendering : public Rendering {
protected:
    static Image brick(int tile) { return cut(D::sheet(), D::rectOf(tile)); }
    static View showing(OverlaySet overlays) { return {.presentation = {.overlays = overlays}}; }
    /// A guard whose box is at 0,0, with its pivot at the bottom centre.
    static D guard(const char* mode, Size size) {
        return D()
            .merge("/defs/entities/1", fmt::format(R"("tileRenderMode": "{}", "nineSliceBorders": [1, 2, 3, 4])", mode))
            .place("a", D::Guard, {size.x / 2, size.y}, fmt::format(R"("width": {}, "height": {})", size.x, size.y));
    }
};

TEST_F(LdtkRendering, TilesAreFlippedAndFadedOneByOne) {
    EXPECT_TRUE(same(part(D().addTile(D::Decor, {16, 0}, 4, R"("f": 3)"), {16, 0}),
                     sampled(brick(4), {16, 16}, [](Cell at) { return 15 - at; })));
    const D faded = D().with(D::pointerTo(D::Decor) + "/__opacity", "0.5")
                        .addTile(D::Decor, {0, 0}, 0)
                        .addTile(D::Decor, {0, 0}, 0, R"("a": 0.5)");
    for (const double scale : {1.0, 0.125})
        EXPECT_NEAR(part(faded, {0, 0}, {16, 16}, {.scale = scale}).at(1, 1)[3], 255 * 0.625, 2) << scale;
}

TEST_F(LdtkRendering, TilesOnAndOffTheGridKeepTheirOrder) {
    const D project = D().addTile(D::Shade, {0, 0}, 0).addTile(D::Shade, {8, 0}, 1).addTile(D::Shade, {16, 0}, 2);
    EXPECT_TRUE(same(part(project, {8, 0}, {8, 16}), cut(brick(1), {0, 0, 8, 16})));
    EXPECT_TRUE(same(part(project, {16, 0}), brick(2)));
}

TEST_F(LdtkRendering, ATileKeepsItsSizeAboutItsPivot) {
    const auto onFineGrid = [](D::LayerEntry layer, const char* more) {
        return D()
            .merge(fmt::format("/defs/layers/{}", static_cast<int>(layer)),
                   R"("gridSize": 8, "tilePivotX": 0.5, "tilePivotY": 0.25)")
            .addTile(layer, {32, 8}, 1, more);
    };
    EXPECT_TRUE(same(part(onFineGrid(D::Decor, ""), {28, 8}), brick(1)));
    EXPECT_TRUE(same(part(onFineGrid(D::Shade, ""), {36, 10}), brick(1)));
    EXPECT_TRUE(same(part(onFineGrid(D::Decor, R"("f": 1)"), {36, 8}),
                     sampled(brick(1), {16, 16}, [](Cell at) { return Cell{15 - at.x, at.y}; })));
}

TEST_F(LdtkRendering, TilesAreCutOffAtTheLevelsEdge) {
    const D project = D().with("/defs/layers/1/pxOffsetX", "6").addTile(D::Decor, {80, 0}, 1);
    EXPECT_TRUE(same(render(project), cut(brick(1), {0, 0, 10, 16})));
    EXPECT_TRUE(same(part(project, {96, 0}), Image::blank({16, 16})));
    EXPECT_TRUE(same(part(project, {96, 0}, {16, 16}, {.scale = 0.25}), Image::blank({4, 4})));
}

TEST_F(LdtkRendering, APartialTileRepeatsTheImagesEdge) {
    const D project = D().addTile(D::Decor, {0, 0}, 0, R"("src": [48, 2])");
    EXPECT_TRUE(same(render(project),
                     sampled(D::sheet(), {16, 16}, [](Cell at) { return Cell{std::min(48 + at.x, 53), 2 + at.y}; })));
}

TEST_F(LdtkRendering, ParallaxShiftsALayerAndMayScaleIt) {
    D project =
        D().merge("/defs/layers/1", R"("parallaxFactorX": -1, "parallaxFactorY": 0.5, "parallaxScaling": false)")
            .addTile(D::Decor, {16, 0}, 1);
    const View view{.presentation = {.camera = Vec2{58, 20}}};
    EXPECT_TRUE(same(part(project, {6, 2}, {16, 16}, view), brick(1)));

    project.with("/defs/layers/1/parallaxScaling", "true");
    EXPECT_TRUE(
        same(part(project, {-26, 10}, {32, 32}, view), sampled(brick(1), {32, 32}, [](Cell at) { return at / 2; })));
    const auto loaded = project.load();
    const Scene scene = resolveView(*loaded, view);
    EXPECT_EQ(boundsOf(scene, pick(scene, {5, 41}).at(0)), Rect::at({-26, 10}, {32, 32}));
}

TEST_F(LdtkRendering, TheBackgroundIsCroppedScaledOrRepeatedWithinTheLevel) {
    const View view{.presentation = {.mapBackground = true}};
    D project = D().merge(
        "/levels/0",
        R"("bgRelPath": "art/brick.png", "__bgPos": {"topLeftPx": [4, 0], "scale": [2, 1], "cropRect": [2, 2, 8, 16]})");
    EXPECT_TRUE(same(part(project, {4, 0}, {16, 16}, view),
                     sampled(brick(0), {16, 16}, [](Cell at) { return Cell{at.x / 2, at.y}; })));
    EXPECT_EQ(part(project, {20, 0}, {1, 1}, view).at(0, 0), (Pixel{0x40, 0x50, 0x60, 255}));
    EXPECT_EQ(part(project, {96, 0}, {1, 1}, view).at(0, 0), (Pixel{0x10, 0x20, 0x30, 255}));
    EXPECT_TRUE(same(part(project, {4, 0}), Image::blank({16, 16})));

    project.merge("/levels/0", R"("bgPos": "Repeat", "bgPivotX": 1, "bgPivotY": 0)");
    EXPECT_TRUE(same(render(project, view),
                     sampled(D::sheet(), {96, 32}, [](Cell at) { return Cell{(at.x + 12) % 54, at.y}; })));
}

TEST_F(LdtkRendering, EachTileModeFillsAnEntitysBox) {
    const auto expectMode = [&](const char* mode, Size box, const std::function<Cell(Cell)>& from) {
        EXPECT_TRUE(same(part(guard(mode, box), {0, 0}, box), sampled(brick(4), box, from))) << mode;
    };
    expectMode("Stretch", {32, 16}, [](Cell at) { return Cell{at.x / 2, at.y}; });
    expectMode("FitInside", {32, 16}, [](Cell at) { return at - Cell{8, 0}; });
    expectMode("Cover", {32, 16}, [](Cell at) { return (at + Cell{0, 16}) / 2; });
    expectMode("FullSizeCropped", {8, 8}, [](Cell at) { return at + Cell{4, 8}; });
    expectMode("Repeat", {40, 20}, [](Cell at) { return at % 16; });
    expectMode("NineSlice", {40, 30}, [](Cell at) {
        return Cell{at.x < 4     ? at.x
                    : at.x >= 38 ? at.x - 24
                                 : 4 + (at.x - 4) % 10,
                    at.y < 1     ? at.y
                    : at.y >= 27 ? at.y - 14
                                 : 1 + (at.y - 1) % 12};
    });
    EXPECT_EQ(render(guard("Cover", {32, 16})).size, Size(32, 16));
    EXPECT_TRUE(same(render(guard("FullSizeUncropped", {8, 8})), brick(4)));
}

TEST_F(LdtkRendering, TheEditorsIconsArePlaceholdersInTheEntitysColour) {
    const D project =
        D().merge("/defs/tilesets/0", R"("relPath": null, "embedAtlas": "LdtkIcons")")
            .place("a", D::Guard, {8, 16},
                   R"("__smartColor": "#ff0000", "__tile": {"tilesetUid": 1, "x": 64, "y": 944, "w": 16, "h": 16})");
    EXPECT_EQ(render(project).at(0, 0), (Pixel{255, 0, 0, 255}));
}

TEST_F(LdtkRendering, CellsAndBareEntitiesBelongToOverlays) {
    const D project = D().paint({0, 0}, 1).paint({1, 0}, 2).place("a", D::Crate, {32, 0});
    EXPECT_TRUE(same(part(project, {0, 0}, {48, 16}), Image::blank({48, 16})));
    const Image cells = part(project, {0, 0}, {48, 16}, showing({Overlay::Cells}));
    EXPECT_THAT((std::array{cells.at(15, 8), cells.at(16, 8), cells.at(32, 8)}),
                ElementsAre(Pixel{255, 0, 0, 166}, Pixel{0, 0, 255, 166}, Pixel{}));
    EXPECT_EQ(part(project, {32, 0}, {16, 16}, showing({Overlay::Points})).at(8, 8), (Pixel{0, 255, 0, 255}));
}

TEST_F(LdtkRendering, PointsAreAPathThatShowsWithoutItsEntity) {
    D project = D().defineField("Array<Point>")
                    .place("a", D::Crate, {0, 0}, D::setting(R"([{"cx": 4, "cy": 0}, {"cx": 4, "cy": 1}])"));
    const auto isInked = [&](Vec2 at) {
        return part(project, at - 2.0, {4, 4}, showing({Overlay::Points})).at(2, 2)[3] > 0;
    };
    EXPECT_TRUE(isInked({48, 8}) && isInked({72, 15}));
    EXPECT_FALSE(isInked({40, 16}));
    project.with("/defs/entities/0/fieldDefs/0/editorDisplayMode", R"("PointStar")");
    EXPECT_TRUE(isInked({40, 16}));
}

} // namespace

} // namespace tilescope::test
