#include "viewer/output/play_pictures.hpp"

#include "model/inspect/extent.hpp"
#include "viewer/paint/palette.hpp"
#include "viewer/scene/reach_picture.hpp"
#include "viewer/scene/run_picture.hpp"

namespace tilescope {
namespace {

/// Adds the keys below the picture, in as many rows as its width needs.
void addLegend(Painter& painter, Composition& composition, std::span<const ReachKey> keys) {
    constexpr int rowHeight = 22;
    constexpr int markWidth = 26;
    constexpr int gap = 10;
    constexpr int narrowest = 320;
    const int width = std::max(composition.size.x, narrowest);
    std::vector<std::pair<Vec2, ReachKey>> placed;
    Cell corner{0, 0};
    for (const ReachKey& key : keys) {
        const int needed = markWidth + static_cast<int>(painter.textPixels(key.meaning)) + gap;
        if (corner.x + needed > width)
            corner = {0, corner.y + rowHeight};
        placed.emplace_back(corner, key);
        corner.x += needed;
    }
    const PixelRect area{0, composition.size.y, width, corner.y + rowHeight};
    composition.size = {width, area.y + area.height};
    composition.panes.push_back({.area = area, .background = palette::shade, .paint = [&painter, placed] {
                                     for (const auto& [at, key] : placed) {
                                         drawKey(painter, at + Vec2{markWidth, rowHeight} / 2.0, key);
                                         painter.text(at + Vec2{markWidth, 3}, key.meaning, palette::white);
                                     }
                                 }});
}

void addCaveats(Painter& painter, Composition& composition, bool isStandIn, const Rules& rules) {
    if (isStandIn)
        addCaption(painter, composition,
                   rules.isGuessed ? fmt::format("{}  ·  {}", standInLabel, guessedLabel) : std::string(standInLabel));
}

/// All that a scene draws, and the marks of an answer on its map.
Rect boundsWithMarks(const Scene& scene, const Reach& reach, double scale) {
    const double badge = 12 / scale;
    const Rect drawn = drawnBounds(scene);
    Rect bounds = drawn;
    const auto includeMarkAbove = [&](const Rect& box) {
        if (box.meets(drawn))
            bounds.include(Rect::around({box.centre().x, box.min.y}, 2 * badge).wholePixels());
    };
    for (const Reach::Target& target : reach.targets)
        if (target.landmark.map == scene.mapIndex)
            includeMarkAbove(target.landmark.box);
    for (const Reach::Fall& fall : reach.falls)
        if (fall.way.map == scene.mapIndex)
            bounds.include(Rect::around(fall.at, badge).wholePixels());
    if (scene.mapIndex == reach.map) {
        std::ranges::for_each(reach.unvisited, includeMarkAbove);
        bounds.include(Rect::around(*reach.walk.start, badge).wholePixels());
    }
    return bounds;
}

} // namespace

Composition composeRun(Renderer& renderer, const View& view, const Run& run, std::size_t step) {
    Composition composition = composeView(renderer, view, {std::make_shared<const RunPicture>(run, step, step)});
    addCaveats(renderer.painter(), composition, run.playfield().mover().isStandIn(), run.playfield().rules());
    return composition;
}

Composition composeReach(Renderer& renderer, View view, const std::shared_ptr<const Reach>& reach, Legend legend,
                         const Annotations& over) {
    if (const Scene scene = resolveView(renderer.project(), view); !view.region)
        view.region = boundsWithMarks(scene, *reach, view.scale).moved(scene.viewShift());
    Annotations annotations{std::make_shared<const ReachPicture>(reach)};
    std::ranges::copy(over, std::back_inserter(annotations));
    Composition composition = composeView(renderer, view, annotations);
    if (legend == Legend::Shown)
        addLegend(renderer.painter(), composition, legendOf(*reach));
    addCaveats(renderer.painter(), composition, reach->standIn, *reach->rules);
    if (reach->partial)
        addCaption(renderer.painter(), composition, "Partial: the search stopped at its budget");
    return composition;
}

Composition composeResult(Renderer& renderer, const std::shared_ptr<const Reach>& reach, const ReachLine& line,
                          Vec2 room) {
    constexpr double cellsAround = 6;
    constexpr std::size_t trailSteps = 600;
    const Project& project = renderer.project();
    Scene scene = Scene::of(project, line.map);
    const double cell = scene.map().lattice.cellSize.x;
    scene.presentation = {.background = palette::canvas, .world = reach->world};
    Rect area = drawnBounds(scene);
    if (!line.area.empty()) {
        area = area.clipped(line.area.grown(cellsAround * cell));
        area.include(line.area.grown(cell));
    }
    if (line.way != nullptr && line.way->map == line.map)
        area.include(Rect::around(line.way->at, cell));
    scene.presentation.overlays.set(Overlay::Colliders, true);
    scene.presentation.overlays.set(Overlay::Cells, scene.map().hasBareCells());
    View view = viewOf(scene);
    view.region = area.wholePixels().moved(scene.viewShift());
    view.scale = fittingScale(view.region->size(), room);

    Annotations walk;
    if (line.way != nullptr) {
        const Playfield playfield(project, reach->map, *reach->rules, reach->walk);
        const Run run(playfield, reach->walkOf(*line.way));
        walk.push_back(std::make_shared<const RunPicture>(run, run.stepCount(), trailSteps));
    }
    return composeReach(renderer, view, reach, Legend::Hidden, walk);
}

} // namespace tilescope
