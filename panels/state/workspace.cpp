#include "panels/state/workspace.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/inspect/catalog.hpp"
#include "model/inspect/counterpart.hpp"
#include "model/inspect/uses.hpp"
#include "viewer/palette.hpp"

namespace tilescope {
namespace {

constexpr double flightSeconds = 0.3;
constexpr double noteSeconds = 5;
constexpr std::size_t mostUsesMarked = 1'000'000;

Scene sceneFor(const Project& project, std::size_t map, const Presentation& presentation) {
    Scene scene = project.maps.empty()
                      ? Scene{.project = &project, .groups = std::vector<bool>(project.physics.size(), true)}
                      : Scene::of(project, map);
    scene.presentation = presentation;
    return scene;
}

} // namespace

void Workspace::adopt(Document document) {
    clip.reset();
    clipOwner.reset();
    uses.reset();
    selection = {};
    tileset = 0;
    probe.shape.reset();
    renderer_ = std::make_unique<Renderer>(painter, document.project, document.findings);
    document_ = std::move(document);
    ++revision_;
}

void Workspace::open(Document document) {
    using enum Overlay;
    const OverlaySet overlays =
        document_ ? scene.presentation.overlays : OverlaySet{Points, Nodes, Particles, Placeholders};
    adopt(std::move(document));
    compare(std::nullopt);
    scene = sceneFor(project(), project().startMap, {.overlays = overlays});
    probe.position.reset();
    ruler.reset();
    region.reset();
    playing = hasMap() && scene.isAnimated();
    fit();
}

void Workspace::reload(Document document, Comparison sinceLast) {
    const Project& fresh = *document.project;
    const auto carried = [&](const std::optional<Item>& item) {
        return item ? counterpart(project(), *item, fresh) : std::nullopt;
    };
    const std::optional<Scene> sameScene = hasMap() ? counterpart(scene, fresh) : std::nullopt;
    const std::optional<Item> selected = carried(selection.item());
    const std::optional<Item> animated = carried(clipOwner);
    const std::optional<Item> sheet =
        carried(tileset < project().tilesets.size() ? std::optional<Item>(TilesetRef{tileset}) : std::nullopt);
    const std::optional<std::size_t> shape = probe.shape;
    const std::string probeName = hasMap() ? currentProbe().name : "";

    adopt(std::move(document));
    scene = sameScene.value_or(sceneFor(fresh, fresh.startMap, scene.presentation));
    if (selected)
        selection.select({*selected});
    clipOwner = animated;
    clip = animated ? clipOf(fresh, *animated) : nullptr;
    tileset = sheet ? std::get<TilesetRef>(*sheet).tileset : 0;
    if (shape && hasMap())
        probe.shape = indexOf(probesFor(fresh, scene.map()), &Probe::name, probeName);
    fitted_ = !sameScene;

    notice = {Severity::Note, "Reloaded: " + counted(sinceLast.changes.size(), "change")};
    if (!sinceLast.changes.empty())
        tab = Tab::Changes;
    compare(std::move(sinceLast));
}

void Workspace::compare(std::optional<Comparison> comparison) {
    earlierRenderer_ = comparison ? std::make_unique<Renderer>(painter, comparison->before) : nullptr;
    comparison_ = std::move(comparison);
    if (!comparison_)
        swipe.reset();
    ++revision_;
}

void Workspace::showMap(std::size_t map) {
    if (map == scene.mapIndex)
        return;
    Scene next = sceneFor(project(), map, scene.presentation);
    next.groups = scene.groups;
    next.as = scene.as;
    scene = std::move(next);
    probe.position.reset();
    ruler.reset();
    region.reset();
    fit();
}

void Workspace::follow(const Item& item) {
    if (const auto map = mapOf(item))
        showMap(*map);
    if (const auto tile = sheetTileOf(project(), item))
        tileset = tile->tileset;
    if (auto played = clipOf(project(), item)) {
        clip = std::move(played);
        clipOwner = item;
    }
}

void Workspace::select(const Item& item, std::optional<Source> focus) {
    // Only a choice of the thing itself changes the tab: following a finding must not hide the findings.
    if (const auto* chosen = std::get_if<TilesetRef>(&item); chosen != nullptr && !focus) {
        tileset = chosen->tileset;
        tab = Tab::Tileset;
    } else if (clipOf(project(), item) && !focus && !std::holds_alternative<SheetTileRef>(item)) {
        tab = Tab::Animation;
    }
    selection.select({item, std::move(focus)});
    follow(item);
}

void Workspace::reveal(const Item& item, std::optional<Source> focus) {
    select(item, std::move(focus));
    Rect area = boundsOf(scene, item);
    if (const auto* ref = std::get_if<NodeRef>(&item))
        if (const Node& node = scene.map().nodes[ref->node]; node.emitter)
            area.include(particleReach(*node.emitter, node.area, scene.map().renderScale));
    flyTo(scene.mapIndex, area);
}

void Workspace::reveal(const Occurrence& occurrence) {
    const auto item = itemAt(project(), occurrence.source, occurrence.place);
    if (item)
        reveal(*item, occurrence.source);
    if (occurrence.place && (!item || boundsOf(scene, *item).empty()))
        flyTo(occurrence.place->map, Rect::at(occurrence.place->at, project().maps[occurrence.place->map].cellSize));
}

void Workspace::flyTo(std::size_t map, const Rect& area) {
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

void Workspace::goBack() {
    selection.goBack();
    if (const Selection::Entry* entry = selection.entry())
        reveal(Item(entry->item), entry->focus);
}

void Workspace::goForward() {
    selection.goForward();
    if (const Selection::Entry* entry = selection.entry())
        reveal(Item(entry->item), entry->focus);
}

void Workspace::fit() {
    constexpr double largestZoom = 8;
    flight_.reset();
    fitted_ = true;
    if (!hasMap())
        return;
    Scene plain = scene;
    plain.presentation = {.overlays = {Overlay::Placeholders}};
    camera_ = camera_.fitting(drawnBounds(plain), largestZoom);
}

Camera& Workspace::steer() {
    flight_.reset();
    fitted_ = false;
    return camera_;
}

void Workspace::setCanvasSize(Size size) {
    if (std::exchange(camera_.canvas, size) != size && fitted_)
        fit();
    scene.presentation.camera = parallax ? std::optional(camera_.viewport().visible().centre()) : std::nullopt;
}

void Workspace::showUses(const SheetTileRef& tile) {
    const auto found =
        usesOf(project(), [&](const TileKind& kind) { return showsTile(project(), kind, tile); }, mostUsesMarked);
    uses = std::make_shared<const Marks>(Marks::ofTiles(project(), found));
    notice = {Severity::Note, found.empty() ? "No map places this tile"
                                            : "Marked " + counted(found.size(), "use") + "; Esc clears the marks"};
    if (!found.empty()) {
        const std::size_t map = uses->boundsOn(scene.mapIndex).empty() ? found.front().map : scene.mapIndex;
        flyTo(map, uses->boundsOn(map));
    }
}

void Workspace::step(Step direction) {
    constexpr double frameMs = 1000.0 / 60;
    playing = false;
    if (clip && !clip->frames().empty())
        timeMs() = stepTime(*clip, scene.presentation.moment, direction);
    else
        timeMs() = std::max(0.0, std::round(timeMs() / frameMs) + (direction == Step::Forward ? 1 : -1)) * frameMs;
}

void Workspace::fireBurst(std::size_t node) {
    constexpr std::size_t remembered = 16;
    if (scene.bursts.size() == remembered)
        scene.bursts.erase(scene.bursts.begin());
    scene.bursts.push_back({node, timeMs()});
    scene.presentation.overlays.set(Overlay::Particles, true);
    playing = true;
}

void Workspace::advance(double seconds) {
    waiting_ = false;
    if (playing)
        timeMs() += seconds * speed * 1000;
    if (flight_) {
        flight_->progress += seconds / flightSeconds;
        const Size canvas = camera_.canvas;
        camera_ = flight_->from.toward(flight_->to, flight_->progress);
        camera_.canvas = canvas;
        if (flight_->progress >= 1)
            flight_.reset();
    }
    if (notice && notice->severity == Severity::Note) {
        notice->ageSeconds += seconds;
        if (notice->ageSeconds > noteSeconds)
            notice.reset();
    }
}

std::optional<double> Workspace::noticeSecondsLeft() const {
    return notice && notice->severity == Severity::Note ? std::optional(noteSeconds - notice->ageSeconds)
                                                        : std::nullopt;
}

Probe Workspace::currentProbe() const {
    return probe.shape ? probesFor(project(), scene.map())[*probe.shape] : boxProbe(probe.boxSize);
}

View Workspace::currentView() const {
    View view = viewOf(scene);
    view.region = camera_.viewport().visible();
    view.scale = camera_.zoom;
    view.presentation.background = scene.presentation.background.value_or(palette::canvas);
    return view;
}

void Workspace::restore(const View& view) {
    if (view.clip) {
        const Clip* wanted = &clipNamed(project(), *view.clip);
        select(ClipRef{*indexWhere(project().clips, [&](const auto& candidate) { return candidate.get() == wanted; })});
        scene.presentation.moment = view.presentation.moment;
    } else {
        resolveView(project(), {.map = view.map}); // another map would be no use, but a layer more or less is
        scene = resolveView(project(), view, UnknownNames::Skip);
        parallax = view.presentation.camera.has_value();
        const Rect shown = view.region ? *view.region : drawnBounds(scene);
        const Vec2 pixels = shown.size() * view.scale;
        const bool fits =
            pixels.x <= camera_.canvas.x + 1 && pixels.y <= camera_.canvas.y + 1 && view.scale <= Camera::maxZoom;
        steer() = fits ? Camera{shown.centre(), view.scale, camera_.canvas} : camera_.fitting(shown);
    }
    playing = false;
    notice = {Severity::Note, "Restored the screenshot's view"};
}

} // namespace tilescope
