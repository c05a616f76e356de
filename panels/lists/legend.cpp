#include "panels/lists/legend.hpp"

#include "panels/ui/widgets.hpp"

namespace tilescope {

namespace {

/// Characters and hitboxes are never on a map, and neither is a group with no colliders.
std::vector<std::size_t> groupsOnMaps(const OpenDocument& document) {
    const std::vector<PhysicsGroup>& groups = document.project().physics;
    std::vector<std::size_t> listed;
    for (std::size_t group = 0; group < groups.size(); ++group)
        if (groups[group].kind != GroupKind::Character && groups[group].kind != GroupKind::Hitboxes &&
            document.loaded().colliderCounts[group] > 0)
            listed.push_back(group);
    return listed;
}

} // namespace

double legendHeight(const OpenDocument& document, const MapView& view) {
    if (!document.hasMap() || document.project().physics.empty() ||
        (!view.scene.shows(Overlay::Colliders) && !view.scene.shows(Overlay::Outline)))
        return 0;
    return static_cast<double>(groupsOnMaps(document).size()) * ImGui::GetTextLineHeightWithSpacing() +
           ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
}

void drawLegend(const OpenDocument& document, MapView& view) {
    Scene& scene = view.scene;
    const std::vector<PhysicsGroup>& groups = document.project().physics;
    const auto viewer =
        ui::choice("##as", ui::room().x, scene.as ? *scene.as + 1 : 0, groups.size() + 1,
                   [&](std::size_t index) { return index == 0 ? "View as anyone" : "As " + groups[index - 1].name; });
    if (viewer)
        scene.as = *viewer == 0 ? std::nullopt : std::optional(*viewer - 1);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{0, 0});
    for (const std::size_t group : groupsOnMaps(document)) {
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
