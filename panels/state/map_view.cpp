#include "panels/state/map_view.hpp"

#include "model/base/lookup.hpp"
#include "model/inspect/extent.hpp"
#include "model/rules/borders.hpp"
#include "viewer/paint/palette.hpp"

namespace tilescope {
namespace {

Scene sceneFor(const Project& project, std::size_t map, const Presentation& presentation) {
    Scene scene = project.maps.empty()
                      ? Scene{.project = &project, .groups = std::vector<bool>(project.physics.size(), true)}
                      : Scene::of(project, map);
    scene.presentation = presentation;
    return scene;
}

} // namespace

void MapView::start(const Presentation& presentation) {
    scene = sceneFor(document_.project(), document_.project().startMap, presentation);
    ++visit_;
    fit();
}

void MapView::resume(const std::optional<Scene>& counterpart) {
    assert(!counterpart || counterpart->project == &document_.project());
    scene = counterpart.value_or(sceneFor(document_.project(), document_.project().startMap, scene.presentation));
    fitted_ = !counterpart;
}

void MapView::switchTo(std::size_t map) {
    Scene next = sceneFor(document_.project(), map, scene.presentation);
    next.groups = scene.groups;
    next.as = scene.as;
    scene = std::move(next);
    ++visit_;
}

void MapView::showMap(std::size_t map) {
    if (map == scene.mapIndex)
        return;
    if (contains(scene.shownMaps(), map)) {
        enter(map);
        flight_ = {camera_, fitting(scene.neighbour(map))};
        return;
    }
    switchTo(map);
    fit();
}

void MapView::enter(std::size_t map) {
    assert(scene.showsWorld() && document_.project().maps[map].inWorld->world == scene.map().inWorld->world);
    steer().centre -= scene.offsetOf(map);
    switchTo(map);
}

void MapView::follow(Place feet) {
    if (feet.map == scene.mapIndex)
        return;
    if (offsetBetween(document_.project(), scene.mapIndex, feet.map)) {
        scene.presentation.world = true;
        return enter(feet.map);
    }
    switchTo(feet.map);
    steer().centre = feet.at;
}

void MapView::showDepth(int depth) {
    const Project& project = document_.project();
    const std::size_t nearest =
        std::ranges::min(project.worlds[scene.map().inWorld->world].mapsAt(depth), {}, [&](std::size_t map) {
            return gapBetween(project.maps[map].frame.moved(scene.offsetOf(map)), Rect::around(camera_.centre, 0));
        });
    scene.showsWorld() ? enter(nearest) : showMap(nearest);
}

void MapView::showWorld(bool shown) {
    scene.presentation.world = shown;
    flight_ = {camera_, fitting(scene)};
    fitted_ = true;
}

Camera MapView::fitting(Scene shown) const {
    constexpr double largestZoom = 8;
    shown.presentation = {
        .overlays = {Overlay::Placeholders}, .mapBackground = true, .world = shown.presentation.world};
    return camera_.fitting(mainBounds(shown), largestZoom);
}

void MapView::fireBurst(std::size_t node) {
    constexpr std::size_t remembered = 16;
    if (scene.bursts.size() == remembered)
        scene.bursts.erase(scene.bursts.begin());
    scene.bursts.push_back({node, scene.presentation.moment.timeMs});
    show(Overlay::Particles);
}

void MapView::advance(double seconds) {
    constexpr double flightSeconds = 0.3;
    if (!flight_)
        return;
    flight_->progress += seconds / flightSeconds;
    const Size canvas = camera_.canvas;
    camera_ = flight_->from.toward(flight_->to, flight_->progress);
    camera_.canvas = canvas;
    if (flight_->progress >= 1)
        flight_.reset();
}

void MapView::flyTo(std::size_t map, const Rect& area) {
    constexpr double closeZoom = 4;
    if (area.empty())
        return;
    showMap(map);
    // Close enough to see the thing among its neighbours, and no further out than the user already is.
    const Camera target =
        camera_.fitting(area.grown(std::max(area.size().x, area.size().y) / 4), std::max(camera_.zoom, closeZoom));
    flight_ = {camera_, target};
    fitted_ = false;
}

void MapView::fit() {
    flight_.reset();
    fitted_ = true;
    if (document_.hasMap())
        camera_ = fitting(scene);
}

void MapView::keepInSight(const Rect& box) {
    constexpr double share = 0.2;
    // While the whole map is in view, and the box with room around it, there is nothing to follow.
    const Rect roomy = box.grown(box.size().x / 2);
    if (flight_ || (fitted_ && roomy.clipped(camera_.viewport().visible()) == roomy))
        return;
    // The more of the canvas the box fills, the less it may stray.
    const Vec2 spare = Vec2(camera_.canvas) / camera_.zoom * share - box.size();
    const Vec2 slack{std::max(spare.x, 0.0), std::max(spare.y, 0.0)};
    steer().centre = clampedTo({box.centre() - slack, box.centre() + slack}, camera_.centre);
}

Camera& MapView::steer() {
    flight_.reset();
    fitted_ = false;
    return camera_;
}

void MapView::setCanvasSize(Size size) {
    if (std::exchange(camera_.canvas, size) != size && fitted_)
        fit();
    scene.presentation.camera = parallax ? std::optional(camera_.viewport().visible().centre()) : std::nullopt;
}

View MapView::currentView() const {
    View view = viewOf(scene);
    view.region = camera_.viewport().visible().moved(scene.viewShift());
    view.scale = camera_.zoom;
    view.presentation.background = scene.presentation.background.value_or(palette::canvas);
    return view;
}

void MapView::restore(const View& view) {
    resolveView(document_.project(), {.map = view.map}); // another map would be no use, but a layer more or less is
    scene = resolveView(document_.project(), view, UnknownNames::Skip);
    parallax = view.presentation.camera.has_value();
    const Rect shown = view.region ? view.region->moved(-scene.viewShift()) : drawnBounds(scene);
    // The zoom is part of what the picture shows, so it is kept unless most of the picture would be out of sight.
    const Vec2 pixels = shown.size() * view.scale;
    const bool fits =
        pixels.x <= 2.0 * camera_.canvas.x && pixels.y <= 2.0 * camera_.canvas.y && view.scale <= Camera::maxZoom;
    steer() = fits ? Camera{shown.centre(), view.scale, camera_.canvas} : camera_.fitting(shown);
}

} // namespace tilescope
