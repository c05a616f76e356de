#include "panels/tabs/reach_panel.hpp"

#include "model/base/lookup.hpp"
#include "panels/tabs/order_graph.hpp"
#include "panels/tools/play_tool.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

#include <ranges>
#include <set>

namespace tilescope {
namespace {

void drawLegend(const Reach& reach) {
    for (bool isFirst = true; const ReachKey& key : legendOf(reach)) {
        const std::string text = fmt::format("{} {}", key.symbol.empty() ? "■" : key.symbol, key.meaning);
        if (!std::exchange(isFirst, false))
            ui::sameLineIfFits(text);
        ui::text(text, {key.color.r, key.color.g, key.color.b, 1});
    }
}

} // namespace

void ReachPanel::drawGoal() {
    using Goal = ReachSession::Goal;
    const std::vector<Goal>& goals = goals_.get({document_.rules(), view_.scene.mapIndex}, [&] {
        std::set<std::string> names;
        for (const Landmark& landmark : landmarksOf(document_.project(), view_.scene.mapIndex, *document_.rules()))
            names.insert(landmark.name);
        std::vector<Goal> all{{Goal::Kind::Usual}, {Goal::Kind::Start}};
        for (const std::string& name : names)
            all.push_back({Goal::Kind::Named, name});
        return all;
    });
    const auto labelOf = [&](std::size_t index) {
        const Goal& goal = goals[index];
        if (goal.kind == Goal::Kind::Named)
            return "Goal: " + goal.name;
        return std::string(goal.kind == Goal::Kind::Usual ? "Goal: the exit, if any" : "Goal: back to the start");
    };
    if (!contains(goals, reach_.goal)) // it was on another map
        reach_.goal = {};
    const auto current = indexWhere(goals, [&](const Goal& goal) { return goal == reach_.goal; });
    if (const auto chosen = ui::choice("##goal", ui::em(14), current, goals.size(), labelOf))
        reach_.goal = goals[*chosen];
    ui::tooltip("Ground from which no way is found to this is a trap");
}

void ReachPanel::drawControls() {
    if (const auto fraction = reach_.fraction()) {
        if (ui::button("Cancel"))
            reach_.cancel();
        ImGui::SameLine();
        ImGui::ProgressBar(static_cast<float>(*fraction), {ui::em(12), 0}, "Searching");
        return;
    }
    if (ui::button("Search", "With the character, settings and start of Play. The answer then follows every change"))
        reach_.start();
    if (document_.project().maps.size() > 1) {
        ImGui::SameLine();
        if (ImGui::Checkbox("Whole game", &reach_.world) && reach_.world) {
            reach_.start();
            if (view_.scene.map().inWorld)
                view_.showWorld(true);
        }
        ui::tooltip("From the game's start, through warps and into the maps that adjoin");
    }
    ImGui::SameLine();
    drawGoal();
    ImGui::SameLine();
    ImGui::Checkbox("On map", &reach_.shown);
}

void ReachPanel::visit(const ReachLine& line) {
    const Reach& reach = *reach_.result();
    visited_ = line.text;
    if (line.way != nullptr && line.way->map == line.map) {
        play_.replay(reach.walkOf(*line.way));
        // Only the seconds before the place itself, since the way there may be long. A fall's walk goes on past it.
        constexpr double seconds = 2;
        const Run& run = *play_.run();
        const std::size_t steps =
            line.kind != ReachLine::Kind::Fall
                ? run.stepCount()
                : std::ranges::min(std::views::iota(std::size_t{0}, run.stepCount() + 1), {}, [&](std::size_t step) {
                      const Place feet = run.placeAt(step);
                      return std::pair(feet.map != line.map, length(feet.at - line.area.centre()));
                  });
        play_.seek(steps - std::min(steps, static_cast<std::size_t>(seconds / reach.walk.motion.stepSeconds)));
        play_.togglePause();
        tools_.choose<PlayTool>();
    }
    flyTo(line.map, line.area);
}

void ReachPanel::flyTo(std::size_t map, const Rect& area) {
    constexpr double cellsAround = 5;
    view_.flyTo(map, area.grown(cellsAround * document_.project().maps[map].lattice.cellSize.x));
}

void ReachPanel::draw() {
    if (!document_.hasMap())
        return ui::hint("There is no map to search.");
    drawControls();
    if (!reach_.problem().empty())
        return ui::wrapped(reach_.problem(), palette::vermilion);
    if (!reach_.result())
        return ui::hint(
            "Finds where the character of Play can get to, and the traps, falls and snags on the way. Whatever "
            "it calls reached comes with a walk that gets there.");
    const ui::Scope list = ui::child("reach");
    ui::wrapped(summaryOf(*reach_.result()));
    ui::wrapped(setupOf(*reach_.result()), ui::dimColor);
    if (reach_.result()->partial && reach_.result()->searched)
        ui::wrapped(caveatOf(*reach_.result()), palette::yellow);
    if (reach_.shown)
        drawLegend(*reach_.result());
    ui::forVisibleRows(reach_.lines().size(), [&](std::size_t index) {
        const ReachLine& line = reach_.lines()[index];
        const bool isChange = line.kind == ReachLine::Kind::Lost || line.kind == ReachLine::Kind::Gained;
        if (ui::row(index, {line.text, isChange ? "since the last answer" : "", line.text == visited_,
                            isChange ? colorOf(line.kind) : ui::textColor, symbolOf(line.kind), colorOf(line.kind)}))
            visit(line);
    });
    if (const std::vector<Reach::Milestone>& milestones = reach_.result()->milestones; !milestones.empty())
        if (const auto clicked = drawOrderGraph(document_.project(), milestones))
            flyTo(milestones[*clicked].place.map, milestones[*clicked].place.box);
    if (!reach_.result()->partial)
        ui::wrapped(caveatOf(*reach_.result()), ui::dimColor);
}

} // namespace tilescope
