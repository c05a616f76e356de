#include "model/inspect/extent.hpp"
#include "model/inspect/pick.hpp"
#include "model/inspect/search.hpp"
#include "model/load/load.hpp"
#include "viewer/canvas/camera.hpp"
#include "viewer/canvas/canvas.hpp"
#include "viewer/gl/offscreen_context.hpp"
#include "viewer/paint/palette.hpp"

#include <fmt/core.h>

#include <chrono>

// frame_benchmark PATH: times frames, picks and searches on the first map or its world, as lines of
// "name<TAB>milliseconds".
namespace {

using namespace tilescope;

constexpr Size screen{1920, 1080};

/// The mean, since the frames that meet new content count too.
double milliseconds(int rounds, const std::function<void(int)>& work) {
    const auto start = std::chrono::steady_clock::now();
    for (int round = 0; round < rounds; ++round)
        work(round);
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() / rounds;
}

/// With time running and parallax on, as while playing.
void timeFrames(const std::shared_ptr<const Project>& project) {
    Painter painter;
    Renderer renderer(painter, project);
    Batch batch;
    Canvas canvas;
    const gl::RenderTarget window(screen);
    // One textured quad over the whole screen: the yardstick, and also how the window shows its canvas.
    const auto present = [&](const gl::RenderTarget& picture) {
        constexpr Pixel white{255, 255, 255, 255};
        batch.setTarget(window, window.whole());
        batch.add({picture.texture()}, {{{0, 0, 0, 0, white},
                                         {screen.x, 0, 1, 0, white},
                                         {screen.x, screen.y, 1, 1, white},
                                         {0, screen.y, 0, 1, white}}});
        batch.flush();
        gl::finish();
    };
    Scene scene = Scene::of(*project, 0);
    scene.presentation.world = project->startsWithWorld;
    const Camera whole = Camera{.canvas = screen}.fitting(drawnBounds(scene));
    for (const bool colliders : {false, true}) {
        scene.presentation.overlays.set(Overlay::Colliders, colliders);
        for (const double zoom :
             {whole.zoom, 0.05, 0.07, 0.125, 0.17, 0.25, 0.3, 0.375, 0.5, 0.7, 1.0, 1.5, 2.7, 4.0}) {
            Camera camera{whole.centre, zoom, screen};
            const auto frame = [&] { present(canvas.update(renderer, scene, camera.viewport())); };
            const auto whollyNew = [&] {
                scene.presentation.moment.timeMs += 1000.0 / 60;
                camera.pan({3, 2});
                scene.presentation.camera = camera.centre - whole.centre;
                canvas.invalidate();
                frame();
            };
            // The slowest of the frames that it takes to finish the picture, and how many those are.
            std::map<std::string_view, double> times{{"first", milliseconds(1, [&](int) { whollyNew(); })},
                                                     {"frames", 1}};
            for (; !canvas.isFinished(); ++times["frames"])
                times["first"] = std::max(times["first"], milliseconds(1, [&](int) { frame(); }));
            // In turns, so that other load on the machine slows all alike.
            constexpr int rounds = 15;
            for (int round = 0; round < rounds; ++round) {
                times["quad"] += milliseconds(1, [&](int) { frame(); }) / rounds;
                camera.pan({5, 3});
                times["pan"] += milliseconds(1, [&](int) { frame(); }) / rounds;
                times["redraw"] += milliseconds(1, [&](int) { whollyNew(); }) / rounds;
            }
            for (const auto& [name, time] : times)
                fmt::print("{} {} {}\t{:.2f}\n", name, zoom == whole.zoom ? "whole" : fmt::format("{}", zoom),
                           colliders ? "colliders" : "plain", time);
        }
    }
}

void timeQueries(const Project& project) {
    const Scene scene = Scene::of(project, 0);
    const Rect bounds = drawnBounds(scene);
    fmt::print("pick\t{}\n", milliseconds(2000, [&](int round) {
                   pick(scene, bounds.min + bounds.size() * Vec2{round * 37 % 1000, round * 91 % 1000} / 1000.0);
               }));
    const SearchIndex index(project);
    double slowest = 0;
    for (const char* query : {"gem", "value = 7", "100999", "4294967296", "no such thing", "e"})
        slowest = std::max(slowest, milliseconds(5, [&](int) { index.find(query, 500); }));
    fmt::print("search\t{}\n", slowest);
}

} // namespace

int main(int argc, char** argv) try {
    const auto context = gl::makeOffscreenContext();
    if (argc != 2 || !context)
        throw std::runtime_error("usage: frame_benchmark PATH, with OpenGL through EGL");
    const auto project = loadProject(argv[1]);
    std::fputs((gl::rendererName() + "\n").c_str(), stderr);
    timeFrames(project);
    if (!project->maps.at(0).entities.empty())
        timeQueries(*project);
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
