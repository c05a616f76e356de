#include "tests/viewer/rendering.hpp"
#include "viewer/canvas/canvas.hpp"
#include "viewer/paint/palette.hpp"
#include "viewer/paint/resample.hpp"

#include <fmt/format.h>

namespace tilescope::test {

namespace {

/// A map with enough tiles to be flattened, seen from afar in the window.
class FarCanvas : public Rendering {
protected:
    static constexpr Size screen{400, 300};

    static std::shared_ptr<const Project> hugeMap() {
        constexpr int chunks = 42;
        std::vector<std::string> members;
        for (int chunk = 0; chunk < chunks * chunks; ++chunk)
            members.push_back(
                fmt::format(R"("{},{}": [{}])", chunk % chunks, chunk / chunks,
                            fmt::join(std::vector(64, LostTileId{16 * (chunk % 4), 0, 1}.encode()), ",")));
        L lost;
        lost.put(L::image, pattern({64, 32}));
        return lost.set(L::map, "/layers/0/chunks", fmt::format("{{{}}}", fmt::join(members, ","))).load();
    }

    Image update(Canvas& canvas, double scale) {
        Image image = Image::blank(screen);
        canvas.update(renderer, scene, {.scale = scale, .area = image.whole()}).read(image.whole(), image, {0, 0});
        return image;
    }

    /// Returns how many updates it took.
    int finish(Canvas& canvas, double scale) {
        int updates = 0;
        do {
            update(canvas, scale);
        } while (++updates < 100 && !canvas.isFinished());
        return updates;
    }

    Image drawnDirectly(double scale) {
        Image image = Image::blank(screen);
        painter.drawSmall(image, {0, 0}, {.scale = scale, .area = image.whole()}, palette::canvas,
                          [&] { renderer.draw(scene); });
        return image;
    }

    Renderer renderer{painter, hugeMap()};
    Scene scene = Scene::of(renderer.project(), 0);
    Canvas hurried{Allowance::Duration::zero()};
};

TEST_F(FarCanvas, WithNoTimeEachUpdateMakesOneSquareUntilThePictureIsWhole) {
    EXPECT_EQ(finish(hurried, 0.125), 4);
    EXPECT_EQ(comparePixels(update(hurried, 0.125), drawnDirectly(0.125), 1).count, 0);

    hurried.invalidate();
    EXPECT_EQ(finish(hurried, 0.11), 1) << "the squares serve every zoom near theirs";
}

TEST_F(FarCanvas, SquaresThatAreMadeOfBlocksAreFinishedToo) {
    EXPECT_THAT(finish(hurried, 1.0 / 32), testing::AllOf(testing::Gt(2), testing::Lt(100)));
    EXPECT_EQ(comparePixels(update(hurried, 1.0 / 32), drawnDirectly(1.0 / 32), 1).count, 0);
}

TEST_F(FarCanvas, TheLastPictureStandsInUntilTheNewOneIsWhole) {
    finish(hurried, 0.0625);
    const Image interim = update(hurried, 0.125);
    ASSERT_FALSE(hurried.isFinished());
    EXPECT_NE(interim.pixels.back(), premultiplied(palette::canvas));
}

TEST_F(FarCanvas, HidingALayerOrShowingCollidersChangesTheKeptPicture) {
    finish(hurried, 0.125);
    scene.presentation.overlays.set(Overlay::Colliders, true);
    for (const bool isShown : {true, false}) {
        scene.layers[0] = isShown;
        finish(hurried, 0.125);
        EXPECT_EQ(comparePixels(update(hurried, 0.125), drawnDirectly(0.125), 2).count, 0) << isShown;
    }
}

} // namespace

} // namespace tilescope::test
