#include "panels/tabs/reach_panel.hpp"

#include "model/base/lookup.hpp"
#include "panels/tools/play_tool.hpp"
#include "panels/ui/widgets.hpp"

#include <set>

namespace tilescope {

void ReachPanel::drawControls() {
    if (const auto fraction = reach_.fraction()) {
        if (ui::button("Cancel"))
            reach_.cancel();
        ImGui::SameLine();
        ImGui::ProgressBar(static_cast<float>(*fraction), {ui::em(12), 0}, "Searching");
        return;
    }
    if (ui::button("Search", "With the character, settings and start of Play"))
        reach_.start();
    const std::vector<std::string>& goals = goals_.get({document_.revision(), view_.scene.mapIndex}, [&] {
        std::set<std::string> names;
        for (const Landmark& landmark : landmarksOf(document_.project(), view_.scene.mapIndex))
            names.insert(landmark.name);
        return std::vector(names.begin(), names.end());
    });
    ImGui::SameLine();
    const auto current = indexWhere(goals, [&](const std::string& name) { return name == reach_.goal; });
    if (const auto chosen =
            ui::choice("##goal", ui::em(14), current ? *current + 1 : 0, goals.size() + 1, [&](std::size_t index) {
                return index == 0 ? "Goal: back to the start" : "Goal: " + goals[index - 1];
            }))
        reach_.goal = *chosen == 0 ? std::nullopt : std::optional(goals[*chosen - 1]);
    ui::tooltip("Ground from which no way is found to this is a trap");
    ImGui::SameLine();
    ImGui::Checkbox("On map", &reach_.shown);
}

void ReachPanel::visit(const ReachLine& line) {
    constexpr double cellsAround = 5;
    const Reach& reach = *reach_.result();
    visited_ = line.text;
    if (line.way != nullptr) {
        play_.replay(reach.walkOf(*line.way));
        // Only its last seconds, since the way there may be long.
        constexpr double seconds = 2;
        const std::size_t steps = play_.walk().stepCount();
        play_.seek(steps - std::min(steps, static_cast<std::size_t>(seconds / reach.walk.motion.stepSeconds)));
        play_.togglePause();
        tools_.choose<PlayTool>();
    }
    view_.flyTo(reach.map, line.area.grown(cellsAround * document_.project().maps[reach.map].cellSize.x));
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
    ui::wrapped(reach_.result()->caveat(), reach_.result()->partial ? palette::yellow : ui::dimColor);
    ui::forVisibleRows(reach_.lines().size(), [&](std::size_t index) {
        const ReachLine& line = reach_.lines()[index];
        if (ui::row(index,
                    {line.text, "", line.text == visited_, ui::textColor, symbolOf(line.kind), colorOf(line.kind)}))
            visit(line);
    });
}

} // namespace tilescope
