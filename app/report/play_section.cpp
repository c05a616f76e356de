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
        if (event.isMishap())
            sheet.html.add("<li>Step {}, at {}: {}</li>", event.step, pointText(event.at),
                           describe(sheet.project, event));
    if (const auto unmet = run.unmetExpectation())
        sheet.html.add(R"(<li class="tone error">It fails: {}</li>)", *unmet);
    sheet.html.add("</ul>");
    sheet.addFigure(composeRun(sheet.renderer, whole, run, run.stepCount()), counted(run.stepCount(), "step"));
}

/// The way to each trap, fall and snag, and the surroundings of each miss and unvisited floor.
void addProblems(Sheet& sheet, const Mover& mover, const std::shared_ptr<const Reach>& reach,
                 std::span<const ReachLine> lines) {
    constexpr std::size_t mostPictures = 48;
    constexpr Vec2 picture{360, 360};
    constexpr double cellsAround = 6;
    sheet.html.add(R"(<div class="row">)");
    for (std::size_t shown = 0; const ReachLine& line : lines) {
        if (line.kind == ReachLine::Kind::Reached || ++shown > mostPictures)
            continue;
        const bool showsWalk = line.kind == ReachLine::Kind::Snag || line.kind == ReachLine::Kind::Fall ||
                               line.kind == ReachLine::Kind::Trap;
        Rect area = line.area.grown(cellsAround * sheet.project.maps[reach->map].lattice.cellSize.x);
        if (line.kind == ReachLine::Kind::Missed)
            area.include(Rect::around(line.way->at, sheet.project.maps[reach->map].lattice.cellSize.x));
        const View view = sheet.viewOfArea(
            reach->map, {sheet.rules->rules.empty() ? Overlay::Colliders : Overlay::Roles}, area, picture);
        if (!showsWalk) {
            sheet.addFigure(composeReach(sheet.renderer, view, reach, Legend::Hidden), line.text);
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
    const Mover mover(sheet.project, map, *sheet.rules, walk);
    Progress progress;
    const auto reach = std::make_shared<const Reach>(
        findReach(sheet.project, ReachQuery::usual(sheet.project, map, sheet.rules, walk), progress));
    const Rect bounds = drawnBounds(Scene::of(sheet.project, map));
    View whole = sheet.viewOfArea(map, {}, bounds, Sheet::mapPicture);

    sheet.html.add(R"(<p>On {}: {}</p><p>{}.</p><p class="dim">{}</p>)", sheet.project.maps[map].name, setupOf(*reach),
                   summaryOf(*reach), caveatOf(*reach));
    if (!walk.inputs.empty())
        addRun(sheet, Run(mover, walk), whole);
    sheet.html.add("<h3>Reach</h3>");
    whole.region.reset();
    sheet.addFigure(composeReach(sheet.renderer, whole, reach, Legend::Shown), "Shaded where the character can go");
    const std::vector<ReachLine> lines = linesOf(sheet.project, *reach);
    sheet.html.add("<ul>");
    for (const ReachLine& line : lines)
        sheet.html.add(R"(<li><span style="color:{}">{}</span> {}</li>)", colorOf(line.kind).hex(), symbolOf(line.kind),
                       line.text);
    sheet.html.add("</ul>");
    addProblems(sheet, mover, reach, lines);
}

} // namespace tilescope
