#include "panels/lists/project_panel.hpp"

#include "model/load/load.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {

void ProjectPanel::draw() {
    ui::heading(displayName(document_.loaded().path));
    ui::hint(fmt::format("{} {}", document_.project().format.words.editor, document_.project().format.words.project));
    const std::vector<Listing>& groups = groups_.get({document_.revision(), view_.scene.mapIndex}, [&] {
        return listingsOf(document_.project(), view_.scene.mapIndex);
    });
    if (groups.empty())
        ui::hint("Nothing could be read. The Findings panel says why.");
    for (const Listing& group : groups) {
        constexpr std::size_t longestOpen = 12;
        const std::string label = fmt::format("{0}  ({1})###{0}", group.title, group.items.size());
        ImGui::PushStyleColor(ImGuiCol_Text, ui::toVec4(ui::dimColor));
        const bool open = ImGui::TreeNodeEx(
            label.c_str(),
            ImGuiTreeNodeFlags_SpanAvailWidth |
                (group.openAtFirst && group.items.size() <= longestOpen ? ImGuiTreeNodeFlags_DefaultOpen : 0));
        ImGui::PopStyleColor();
        if (const ui::Scope node = ui::opened(open, ImGui::TreePop))
            ui::forVisibleRows(group.items.size(), [&](std::size_t index) {
                const Item& item = group.items[index];
                const bool shown = item == Item(MapRef{view_.scene.mapIndex});
                if (ui::row(index, {describe(document_.project(), item).name, shown ? "shown" : "",
                                    navigator_.selection.is(item)}))
                    navigator_.reveal(item);
            });
    }
}

} // namespace tilescope
