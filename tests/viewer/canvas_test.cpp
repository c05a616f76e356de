#include "tests/viewer/rendering.hpp"
#include "viewer/canvas/camera.hpp"
#include "viewer/canvas/canvas.hpp"

namespace tilescope::test {
namespace {

Image pixelsOf(const gl::RenderTarget& target) {
    Image image = Image::blank(target.size());
    target.read(target.whole(), image, {0, 0});
    return image;
}

TEST_F(Rendering, APannedCanvasEqualsOneDrawnAfresh) {
    Random random;
    for (const char* format : {"lost", "tilemap"}) {
        Renderer renderer(painter, loadProject(sampleFolder(format)));
        Scene scene = Scene::of(renderer.project(), 0);
        scene.presentation.moment.timeMs = 1500;
        for (const OverlayInfo& info : allOverlays())
            scene.presentation.overlays.set(info.overlay, true);
        for (const double zoom : {0.2, 1.0, 3.0}) {
            Camera camera{{250, 170}, zoom, {240, 160}};
            Canvas panned(std::chrono::hours(1));
            for (int step = 0; step < 5; ++step) {
                camera.pan(random.point(-40, 40));
                panned.update(renderer, scene, camera.viewport());
            }
            // Slanted edges and filtering are left to the driver, whose rounding depends on the position.
            const PixelDifference difference =
                comparePixels(pixelsOf(panned.update(renderer, scene, camera.viewport())),
                              pixelsOf(Canvas(std::chrono::hours(1)).update(renderer, scene, camera.viewport())), 6);
            EXPECT_LE(difference.count, 20) << format << " at " << zoom;
        }
    }
}

TEST_F(Rendering, GroupsNest) {
    const gl::RenderTarget target({3, 1});
    const Ink half{Color{}.faded(0.5F)};
    painter.draw(target, {.area = target.whole()}, {0, 0, 0, 0}, [&] {
        painter.group(Rect::at({0, 0}, {3, 1}), half, [&] {
            painter.fill(Rect::at({0, 0}, {1, 1}), {});
            painter.group(Rect::at({1, 0}, {1, 1}), half, [&] { painter.fill(Rect::at({1, 0}, {1, 1}), {}); });
            painter.fill(Rect::at({2, 0}, {1, 1}), {});
        });
    });
    const Image image = pixelsOf(target);
    EXPECT_NEAR(image.at(0, 0)[3], 128, 1);
    EXPECT_NEAR(image.at(1, 0)[3], 64, 1);
    EXPECT_NEAR(image.at(2, 0)[3], 128, 1);
}

TEST(Camera, ZoomsAboutThePointer) {
    Camera camera{{100, 50}, 2, {800, 600}};
    const Vec2 before = camera.viewport().toMap({120, 40});
    camera.zoomAbout({120, 40}, 8);
    EXPECT_EQ(camera.viewport().toMap({120, 40}), before);
}

TEST(Camera, StepsOntoItsLadder) {
    EXPECT_EQ(Camera({0, 0}, 1).steppedZoom(1), 1.5);
    EXPECT_EQ(Camera({0, 0}, 1).steppedZoom(-2), 0.5);
    EXPECT_EQ(Camera({0, 0}, 2.2).steppedZoom(-1), 2);
    EXPECT_EQ(Camera({0, 0}, 2.2).steppedZoom(1), 3);
}

} // namespace
} // namespace tilescope::test
