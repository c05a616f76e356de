#include "panels/inspector/inspector_panel.hpp"

#include "model/base/overloaded.hpp"
#include "panels/view_actions.hpp"

namespace tilescope {

void InspectorPanel::drawSelection(Workspace& workspace, const Selection::Entry& entry) {
    const Description description = describe(workspace.project(), entry.item);
    ui::heading(description.name);
    if (entry.focus) // the user came for this
        source_.draw(workspace, *entry.focus);
    Details details{workspace, details_};
    match(entry.item, [&](const auto& ref) { drawDetails(details, ref); });
    if (!entry.focus)
        source_.draw(workspace, description.source);
}

void InspectorPanel::draw(Workspace& workspace) {
    for (const auto& [label, action] : {std::pair{"←", Action::Back}, {"→", Action::Forward}}) {
        if (ui::button(label, std::string(infoOf(action).title) + " (" + infoOf(action).chord + ")",
                       isAvailable(workspace, action)))
            performOn(workspace, action);
        ImGui::SameLine(0, ui::em(0.2));
    }
    ImGui::SameLine();
    // A copy, since a link may change the selection while this one is being drawn.
    const auto entry =
        workspace.selection.entry() != nullptr ? std::optional(*workspace.selection.entry()) : std::nullopt;
    const bool probing = workspace.tool == Tool::Probe && workspace.hasMap();
    ui::text(entry && !probing ? describe(workspace.project(), entry->item).kind : "Inspector", ui::dimColor);
    if (entry && !probing && mapOf(entry->item) && !std::holds_alternative<MapRef>(entry->item) &&
        !std::holds_alternative<LayerRef>(entry->item)) {
        ui::alignRight(ui::em(3.6));
        if (ui::button("Go to", "Fly to it on the map"))
            workspace.reveal(entry->item, entry->focus);
    }

    const ui::Scope body = ui::child("details");
    if (std::exchange(shown_, entry) != entry)
        ImGui::SetScrollY(0);
    if (probing)
        drawProbeDetails(workspace);
    else if (entry)
        drawSelection(workspace, *entry);
    else
        ui::hint("Click anything on the map or in a list to see what it is, and which line of which file says so. "
                 "Another click goes to what lies beneath.");
}

} // namespace tilescope
