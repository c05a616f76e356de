#include "panels/tabs/rules_panel.hpp"

#include "model/base/text.hpp"
#include "model/system/native_path.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {

void RulesPanel::drawFile() {
    const bool hasChanges = rules_.isEdited() && rules_.canEdit();
    if (ui::button("Save", "Write the changes to the rules file, and keep its comments and order", rules_.canSave()))
        rules_.save();
    ImGui::SameLine();
    if (ui::button("Undo", "Take back the last change that is not saved", hasChanges))
        rules_.undo();
    ImGui::SameLine();
    if (ui::button("Edit", "Open the file in your editor", rules_.hasFile() || !rules_.canEdit()))
        host_.openInEditor(rules_.file(), 1);
    ImGui::SameLine();
    if (bool shown = view_.scene.shows(Overlay::Roles); ImGui::Checkbox("On map", &shown))
        view_.scene.presentation.overlays.set(Overlay::Roles, shown);
    ImGui::SameLine();
    const char* state =
        rules_.isEdited() ? "Not saved yet: " : (rules_.hasFile() || !rules_.canEdit() ? "" : "No file yet: ");
    ui::fitted(state + toText(rules_.file()), rules_.isEdited() ? palette::yellow : ui::dimColor);
}

void RulesPanel::drawWalls() {
    const ui::Scope disabled = ui::disabledIf(!rules_.canEdit());
    ImGui::AlignTextToFramePadding();
    ui::text("Walls at each map's");
    ui::tooltip("Sides that are solid without end, where no other map adjoins");
    for (std::size_t index = 0; index < mapSideNames.size(); ++index) {
        const auto side = static_cast<MapSide>(index);
        std::vector<MapSide> walls = document_.rules()->walls;
        ImGui::SameLine();
        if (bool isSolid = contains(walls, side); ImGui::Checkbox(std::string(mapSideNames[index]).c_str(), &isSolid)) {
            if (std::erase(walls, side) == 0)
                walls.push_back(side);
            rules_.setWalls(std::move(walls));
        }
    }
}

void RulesPanel::drawList() {
    const std::shared_ptr<const Rules> rules = document_.rules(); // a click below replaces the document's
    const std::vector<std::size_t>& counts = counts_.get(
        {rules, view_.scene.mapIndex}, [&] { return pickCounts(document_.project(), view_.scene.mapIndex, *rules); });
    ui::forVisibleRows(rules->rules.size(), [&](std::size_t index) {
        const Rule& rule = rules->rules[index];
        const ui::Scope id = ui::withId(index);
        if (ImGui::SmallButton("×"))
            rules_.remove(index);
        ui::tooltip("Remove this rule");
        ImGui::SameLine();
        const std::string picked =
            counts[index] > 0 ? fmt::format("{} on this map", counts[index]) : "none on this map";
        if (ui::row(index, {fmt::format("{}: {}", nameOf(rule.role), rule.selection()), picked, false,
                            counts[index] > 0 ? ui::textColor : ui::dimColor, "■", colorOf(rule.role)}))
            view_.show(Overlay::Roles);
    });
}

void RulesPanel::draw() {
    if (!document_.hasMap())
        return ui::hint("There is no map for rules to be about.");
    drawFile();
    const ui::Scope list = ui::child("rules");
    if (const std::string& problem = document_.loaded().rulesProblem; !problem.empty())
        ui::wrapped(problem, palette::vermilion);
    if (document_.rules()->isGuessed)
        ui::wrapped("These rules are guessed from the names of things. Correct them, and save them as the game's own.",
                    palette::yellow);
    drawWalls();
    drawList();
    ui::hint(
        "Right-click a tile, a cell, an object or a layer, and say what it is. A later rule replaces an earlier one.");
    if (const std::size_t count = document_.rules()->rules.size();
        count > std::exchange(listed_, count) && rules_.isEdited())
        ImGui::SetScrollHereY(1); // to the rule that was just added
}

} // namespace tilescope
