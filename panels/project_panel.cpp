#include "panels/project_panel.hpp"

#include "model/base/overloaded.hpp"
#include "model/inspect/catalog.hpp"
#include "model/load/load.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {

std::vector<ProjectPanel::Group> ProjectPanel::groupsOf(const Workspace& workspace) {
    enum Position {
        Maps,
        Tilesets,
        Definitions,
        Clips,
        Characters,
        Presets,
        ShapeFiles,
        Entities,
        Points,
        Colliders,
        Nodes,
        Unlisted
    };
    const Project& project = workspace.project();
    const bool lost = project.format == Format::Lost;
    std::vector<Group> groups{{"Maps"},
                              {"Tilesets"},
                              {"Entities"},
                              {"Clips"},
                              {"Characters"},
                              {"Particle presets"},
                              {"Collision files"},
                              {lost ? "Placed entities" : "Objects", {}, false},
                              {"Points", {}, false},
                              {"Colliders", {}, false},
                              {"Nodes"}};
    forEachItem(project, [&](const Item& item) {
        const auto onThisMap = [&](Position position) {
            return mapOf(item) == workspace.scene.mapIndex ? position : Unlisted;
        };
        const Position position = match(
            item, [](MapRef) { return Maps; },
            [&](TilesetRef ref) {
                return project.tilesets[ref.tileset].map.value_or(workspace.scene.mapIndex) == workspace.scene.mapIndex
                           ? Tilesets
                           : Unlisted;
            },
            [&](DefinitionRef) { return lost ? Definitions : Unlisted; }, [](ClipRef) { return Clips; },
            [](CharacterRef) { return Characters; }, [](PresetRef) { return Presets; },
            [](ShapeFileRef) { return ShapeFiles; }, [&](EntityRef) { return onThisMap(Entities); },
            [&](PointRef) { return onThisMap(Points); }, [&](const ColliderRef&) { return onThisMap(Colliders); },
            [&](NodeRef) { return onThisMap(Nodes); }, [](const auto&) { return Unlisted; });
        if (position != Unlisted)
            groups[position].items.push_back(item);
    });
    std::erase_if(groups, [](const Group& group) { return group.items.empty(); });
    return groups;
}

void ProjectPanel::draw(Workspace& workspace) {
    ui::heading(displayName(workspace.document()->path));
    ui::hint(workspace.project().format == Format::Lost ? "Lost Editor export" : "tilemap-editor project");
    const std::vector<Group>& groups =
        groups_.get({workspace.revision(), workspace.scene.mapIndex}, [&] { return groupsOf(workspace); });
    if (groups.empty())
        ui::hint("Nothing could be read. The Findings panel says why.");
    for (const Group& group : groups) {
        const std::string label = fmt::format("{0}  ({1})###{0}", group.title, group.items.size());
        ImGui::PushStyleColor(ImGuiCol_Text, ui::toVec4(ui::dimColor));
        const bool open =
            ImGui::TreeNodeEx(label.c_str(), ImGuiTreeNodeFlags_SpanAvailWidth |
                                                 (group.openAtFirst ? ImGuiTreeNodeFlags_DefaultOpen : 0));
        ImGui::PopStyleColor();
        if (const ui::Scope node = ui::opened(open, ImGui::TreePop))
            ui::forVisibleRows(group.items.size(), [&](std::size_t index) {
                const Item& item = group.items[index];
                const bool shown = item == Item(MapRef{workspace.scene.mapIndex});
                if (ui::row(index, {describe(workspace.project(), item).name, shown ? "shown" : "",
                                    workspace.selection.is(item)}))
                    workspace.reveal(item);
            });
    }
}

} // namespace tilescope
