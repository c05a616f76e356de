#include "app/report/play_section.hpp"

#include "app/report/order_figure.hpp"
#include "model/base/text.hpp"
#include "model/inspect/extent.hpp"
#include "model/journey/find_reach.hpp"
#include "model/journey/request.hpp"
#include "model/proof/level_tests.hpp"
#include "viewer/output/play_pictures.hpp"
#include "viewer/scene/reach_picture.hpp"

#include <set>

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
void addProblems(Sheet& sheet, const std::shared_ptr<const Reach>& reach, std::span<const ReachLine> lines) {
    constexpr std::size_t mostPictures = 48;
    constexpr Vec2 picture{360, 360};
    sheet.html.add(R"(<div class="row">)");
    for (std::size_t shown = 0; const ReachLine& line : lines)
        if (line.kind != ReachLine::Kind::Reached && line.kind != ReachLine::Kind::Avoided && ++shown <= mostPictures)
            sheet.addFigure(composeResult(sheet.renderer, reach, line, picture), line.text);
    sheet.html.add("</div>");
}

/// One picture for the rooms that lie together.
void addRooms(Sheet& sheet, const std::shared_ptr<const Reach>& reach) {
    constexpr std::size_t mostPictures = 24;
    std::vector<std::size_t> shown;
    for (const Reach::Room& room : reach->rooms) {
        const auto liesWith = [&](std::size_t other) {
            return offsetBetween(sheet.project, other, room.map).has_value();
        };
        if (std::ranges::any_of(shown, liesWith) || shown.size() == mostPictures)
            continue;
        View view = sheet.viewOfMap(shown.emplace_back(room.map), {});
        view.presentation.world = reach->world;
        view.scale = fittingScale(drawnBounds(resolveView(sheet.project, view)).size(), Sheet::mapPicture);
        sheet.addFigure(composeReach(sheet.renderer, view, reach, Legend::Shown),
                        fmt::format("Shaded where the character can go, around {}", sheet.project.maps[room.map].name));
    }
}

void addAnswer(Sheet& sheet, const std::shared_ptr<const Reach>& reach) {
    addRooms(sheet, reach);
    addOrderFigure(sheet, reach->milestones);
    const std::vector<ReachLine> lines = linesOf(sheet.project, *reach);
    sheet.html.add("<ul>");
    for (const ReachLine& line : lines)
        sheet.html.add(R"(<li><span style="color:{}">{}</span> {}</li>)", colorOf(line.kind).hex(), symbolOf(line.kind),
                       line.text);
    sheet.html.add("</ul>");
    addProblems(sheet, reach, lines);
}

void addSummaryOf(Sheet& sheet, const Reach& reach) {
    sheet.html.add(R"(<p>On {}: {}</p><p>{}.</p>)", sheet.project.maps[reach.map].name, setupOf(reach),
                   summaryOf(reach));
}

} // namespace

void addPlaySection(Sheet& sheet, const Walk& walk) {
    const std::size_t map = mapFor(sheet.project, *sheet.rules, walk);
    Progress progress;
    const auto reach = std::make_shared<const Reach>(
        findReach(sheet.project, queryFor(sheet.project, sheet.rules, map, walk), progress));
    addSummaryOf(sheet, *reach);
    sheet.html.add(R"(<p class="dim">{}</p>)", caveatOf(*reach));
    if (!walk.inputs.empty()) {
        const Playfield playfield(sheet.project, map, *sheet.rules, walk);
        addRun(sheet, Run(playfield, walk),
               sheet.viewOfArea(map, {}, drawnBounds(Scene::of(sheet.project, map)), Sheet::mapPicture));
    }
    sheet.html.add("<h3>Reach</h3>");
    addAnswer(sheet, reach);
}

void addGameSection(Sheet& sheet, std::span<const LevelTest> tests, std::span<const LevelOutcome> outcomes) {
    std::set<std::string> caveats;
    for (const LevelOutcome& outcome : outcomes)
        if (outcome.reach && caveats.insert(caveatOf(*outcome.reach)).second)
            sheet.html.add(R"(<p class="dim">{}</p>)", caveatOf(*outcome.reach));
    for (std::size_t index = 0; index < tests.size(); ++index) {
        const LevelOutcome& outcome = outcomes[index];
        sheet.html.add(R"(<details {}><summary><h3>{}</h3> <span class="tone {}">{}</span></summary>)",
                       !outcome.passed() || tests.size() == 1 ? "open" : "", tests[index].name,
                       outcome.passed() ? "added" : "error", outcome.passed() ? "passes" : "fails");
        if (!outcome.passed())
            sheet.html.add("<p>{}</p>", outcome.message);
        if (outcome.reach) {
            addSummaryOf(sheet, *outcome.reach);
            addAnswer(sheet, outcome.reach);
        }
        sheet.html.add("</details>");
    }
}

} // namespace tilescope
