#include "panels/map/legend.hpp"

#include "panels/ui/widgets.hpp"

namespace tilescope {

void drawLegend(const OpenDocument& document, MapView& view) {
    Scene& scene = view.scene;
    const std::vector<PhysicsGroup>& groups = document.project().physics;
    if (groups.empty() || (!scene.shows(Overlay::Colliders) && !scene.shows(Overlay::Outline)))
        return;
    // Characters and hitboxes are never on a map, and neither is a group with no colliders.
    std::vector<std::size_t> listed;
    for (std::size_t group = 0; group < groups.size(); ++group)
        if (groups[group].kind != GroupKind::Character && groups[group].kind != GroupKind::Hitboxes &&
            document.loaded().colliderCounts[group] > 0)
            listed.push_back(group);

    const ImGuiStyle& style = ImGui::GetStyle();
    const double height = static_cast<double>(listed.size()) * ImGui::GetTextLineHeightWithSpacing() +
                          ImGui::GetFrameHeight() + 2 * style.WindowPadding.y;
    const ui::Scope card =
        ui::card("legend", Rect::at(view.canvasArea.min + double{ui::em(0.5)},
                                    {ui::em(legendWidth), std::min(height, view.canvasArea.size().y * 0.6)}));
    const auto viewer =
        ui::choice("##as", ui::room().x, scene.as ? *scene.as + 1 : 0, groups.size() + 1,
                   [&](std::size_t index) { return index == 0 ? "View as anyone" : "As " + groups[index - 1].name; });
    if (viewer)
        scene.as = *viewer == 0 ? std::nullopt : std::optional(*viewer - 1);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{0, 0});
    for (const std::size_t group : listed) {
        const ui::Scope id = ui::withId(group);
        if (bool shown = scene.groups[group]; ImGui::Checkbox("##shown", &shown))
            scene.groups[group] = shown;
        ImGui::SameLine();
        ui::swatch(palette::ofGroup(group));
        ui::fitted(groups[group].name);
    }
    ImGui::PopStyleVar();
}

} // namespace tilescope
