#include "app/report/play_section.hpp"

#include "model/base/text.hpp"
#include "model/inspect/extent.hpp"
#include "viewer/output/play_pictures.hpp"
#include "viewer/scene/reach_picture.hpp"

namespace tilescope {
namespace {

void addRun(Sheet& sheet, const Run& run, const View& whole) {
    sheet.html.add("<h3>The walk</h3><ul>");
    for (const RunEvent& event : run.events())
        if (event.obstacle || event.kind == EventKind::Fell)
            sheet.html.add("<li>Step {}, at {}: {}</li>", event.step, pointText(event.at),
                           describe(sheet.project, event));
    if (const auto unmet = run.unmetExpectation())
        sheet.html.add(R"(<li class="tone error">It fails: {}</li>)", *unmet);
    sheet.html.add("</ul>");
    sheet.addFigure(composeRun(sheet.renderer, whole, run, run.stepCount()), counted(run.stepCount(), "step"));
}

/// The end of the way to each trap, fall and snag, and the surroundings of each miss.
void addProblems(Sheet& sheet, const Mover& mover, const std::shared_ptr<const Reach>& reach,
                 std::span<const ReachLine> lines) {
    constexpr std::size_t mostPictures = 48;
    constexpr Vec2 picture{360, 360};
    constexpr double cellsAround = 6;
    sheet.html.add(R"(<div class="row">)");
    for (std::size_t shown = 0; const ReachLine& line : lines) {
        if (line.kind == ReachLine::Kind::Reached || ++shown > mostPictures)
            continue;
        const Rect area = Rect::around(line.way != nullptr ? line.way->at : line.area.centre(),
                                       cellsAround * sheet.project.maps[reach->map].cellSize.x);
        const View view = sheet.viewOfArea(reach->map, {Overlay::Colliders}, area, picture);
        if (line.way == nullptr) {
            sheet.addFigure(composeReach(sheet.renderer, view, reach), line.text);
        } else {
            const Run run(mover, reach->walkOf(*line.way));
            sheet.addFigure(composeRun(sheet.renderer, view, run, run.stepCount()), line.text);
        }
    }
    sheet.html.add("</div>");
}

} // namespace

void addPlaySection(Sheet& sheet, const Walk& walk) {
    const std::size_t map = mapFor(sheet.project, walk);
    const Mover mover(sheet.project, map, walk);
    Progress progress;
    const auto reach = std::make_shared<const Reach>(
        findReach(sheet.project, {.map = map, .walk = walk, .targets = landmarksOf(sheet.project, map)}, progress));
    const Rect bounds = drawnBounds(Scene::of(sheet.project, map));
    View whole = sheet.viewOfArea(map, {}, bounds, Sheet::mapPicture);

    sheet.html.add(R"(<p>{} on {}, as {}: {}.</p><p class="dim">{}</p>)", mover.actor().name,
                   sheet.project.maps[map].name, nameOf(walk.motion.mode), summaryOf(*reach), reach->caveat());
    if (!walk.inputs.empty())
        addRun(sheet, Run(mover, walk), whole);
    sheet.html.add("<h3>Reach</h3>");
    whole.region.reset();
    sheet.addFigure(composeReach(sheet.renderer, whole, reach), "Shaded where the character can go");
    const std::vector<ReachLine> lines = linesOf(sheet.project, *reach);
    sheet.html.add("<ul>");
    for (const ReachLine& line : lines)
        sheet.html.add(R"(<li><span style="color:{}">{}</span> {}</li>)", colorOf(line.kind).hex(), symbolOf(line.kind),
                       line.text);
    sheet.html.add("</ul>");
    addProblems(sheet, mover, reach, lines);
}

} // namespace tilescope
