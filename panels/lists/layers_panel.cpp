#include "panels/lists/layers_panel.hpp"

#include "model/base/overloaded.hpp"
#include "model/inspect/description.hpp"
#include "panels/ui/widgets.hpp"

#include <ranges>

namespace tilescope {

namespace {

/// A layer, or the heading of a group.
struct LayerLine {
    std::variant<LayerRef, GroupRef> item;
    int depth = 0;
};

/// Front to back, with each group above its layers. The refs leave the map at 0.
std::vector<LayerLine> linesOf(const Map& map) {
    std::vector<LayerLine> lines;
    std::vector<bool> listed(map.groups.size());
    for (std::size_t layer = map.layers.size(); layer-- > 0;) {
        std::vector<std::size_t> holders;
        for (auto group = map.layers[layer].group; group; group = map.groups[*group].parent)
            holders.push_back(*group);
        int depth = 0;
        for (const std::size_t group : holders | std::views::reverse) {
            if (!listed[group])
                lines.push_back({GroupRef{0, group}, depth});
            listed[group] = true;
            ++depth;
        }
        lines.push_back({LayerRef{0, layer}, depth});
    }
    return lines;
}

void drawLine(LayerLine line, std::size_t position, Scene& scene, const std::vector<bool>& asInFile,
              Navigator& navigator, RulesSession& rules) {
    const Map& map = scene.map();
    const Item item = match(line.item, [&](auto ref) {
        ref.map = scene.mapIndex;
        return Item(ref);
    });
    const auto* own = std::get_if<LayerRef>(&item);
    std::vector<bool> members(map.layers.size());
    bool shown = false;
    for (std::size_t layer = 0; layer < members.size(); ++layer) {
        members[layer] =
            own != nullptr ? own->layer == layer : map.isInGroup(map.layers[layer], std::get<GroupRef>(item).group);
        shown = shown || (members[layer] && scene.layers[layer]);
    }

    const ui::Scope id = ui::withId(position);
    if (ImGui::Checkbox("##shown", &shown))
        for (std::size_t layer = 0; layer < members.size(); ++layer)
            scene.layers[layer] = members[layer] ? shown : bool{scene.layers[layer]};
    if (own == nullptr)
        ui::tooltip("Show the layers of this group");
    else
        ui::tooltip(asInFile[own->layer] ? "Show this layer" : "Show this layer, which the file hides");
    ImGui::SameLine(0, ui::em(0.15));
    if (ui::toggle("S", scene.layers == members, "Solo: show this alone"))
        scene.layers = scene.layers == members ? asInFile : members;
    ImGui::SameLine(0, ImGui::GetStyle().ItemSpacing.x + ui::em(0.7 * line.depth));
    if (ui::row(position,
                {describe(*scene.project, item).name, own != nullptr ? nameOf(map.layers[own->layer].kind) : "group",
                 navigator.selection.is(item), shown ? ui::textColor : ui::dimColor}))
        navigator.select(item);
    if (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right))
        rules.asked = {item};
}

} // namespace

void drawLayersPanel(const OpenDocument& document, MapView& view, Navigator& navigator, RulesSession& rules) {
    ui::heading("Layers");
    if (!document.hasMap() || view.scene.layers.empty())
        return ui::hint(!document.hasMap()          ? "The project has no map."
                        : view.scene.map().deferred ? "Reading this map…"
                                                    : "This map has no layers.");
    Scene& scene = view.scene;
    const std::vector<bool> asInFile = Scene::of(document.project(), scene.mapIndex).layers;
    if (scene.layers != asInFile) {
        ui::alignRight(ui::em(3.4));
        if (ImGui::SmallButton("Reset"))
            scene.layers = asInFile;
        ui::tooltip("Show the layers that the file makes visible");
    }
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{ui::em(0.25), 0});
    const std::vector<LayerLine> lines = linesOf(scene.map());
    ui::forVisibleRows(lines.size(), [&](std::size_t position) {
        drawLine(lines[position], position, scene, asInFile, navigator, rules);
    });
    ImGui::PopStyleVar();
}

} // namespace tilescope
