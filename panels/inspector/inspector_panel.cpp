#include "panels/inspector/inspector_panel.hpp"

#include "model/base/overloaded.hpp"

#include <fmt/core.h>

namespace tilescope {

void InspectorPanel::drawRoles(const Item& item) {
    const std::shared_ptr<const Rules>& rules = details_.document.rules();
    for (const Rule* rule : RuleMatcher(details_.project(), *rules).rulesInEffect(item)) {
        ui::swatch(colorOf(rule->role));
        ui::wrapped(fmt::format("{}, by the rule on line {}: {}", nameOf(rule->role), rule->line, rule->selection()));
    }
}

void InspectorPanel::drawSelection(const Selection::Entry& entry) {
    const Description description = describe(details_.document.project(), entry.item);
    ui::heading(description.name);
    drawRoles(entry.item);
    if (entry.focus) // the user came for this
        source_.draw(*entry.focus);
    match(entry.item, [&](const auto& ref) { drawDetails(details_, ref); });
    if (!entry.focus)
        source_.draw(description.source);
}

void InspectorPanel::draw() {
    for (const auto& [label, action] : {std::pair{"←", Action::Back}, {"→", Action::Forward}}) {
        if (ui::button(label, std::string(infoOf(action).title) + " (" + infoOf(action).chord + ")",
                       actions_.isAvailable(action)))
            actions_.perform(action);
        ImGui::SameLine(0, ui::em(0.2));
    }
    ImGui::SameLine();
    // A copy, since a link may change the selection while this one is being drawn.
    const auto entry = details_.navigator.selection.entry() != nullptr
                           ? std::optional(*details_.navigator.selection.entry())
                           : std::nullopt;
    const bool showsTool = details_.tools.current().info().hasDetails && details_.document.hasMap();
    ui::text(entry && !showsTool ? describe(details_.document.project(), entry->item).kind : "Inspector", ui::dimColor);
    if (entry && !showsTool && mapOf(entry->item) && !std::holds_alternative<MapRef>(entry->item) &&
        !std::holds_alternative<LayerRef>(entry->item) && !std::holds_alternative<GroupRef>(entry->item)) {
        ui::alignRight(ui::em(3.6));
        if (ui::button("Go to", "Fly to it on the map"))
            details_.navigator.reveal(entry->item, entry->focus);
    }

    const ui::Scope body = ui::child("details");
    if (std::exchange(shown_, entry) != entry)
        ImGui::SetScrollY(0);
    if (showsTool && details_.tools.current().drawDetails() == Tool::Then::Leave)
        details_.tools.leave();
    if (showsTool)
        return;
    if (entry)
        drawSelection(*entry);
    else
        overview_.draw(details_, actions_);
}

} // namespace tilescope
