#include "panels/lists/layers_panel.hpp"

#include "panels/ui/widgets.hpp"

namespace tilescope {

void drawLayersPanel(const OpenDocument& document, MapView& view, Navigator& navigator) {
    ui::heading("Layers");
    if (!document.hasMap() || view.scene.layers.empty())
        return ui::hint(document.hasMap() ? "This map has no layers." : "The project has no map.");
    Scene& scene = view.scene;
    const std::vector<bool> asInFile = Scene::of(document.project(), scene.mapIndex).layers;
    if (scene.layers != asInFile) {
        ui::alignRight(ui::em(3.4));
        if (ImGui::SmallButton("Reset"))
            scene.layers = asInFile;
        ui::tooltip("Show the layers that the file makes visible");
    }
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{ui::em(0.25), 0});
    ui::forVisibleRows(scene.layers.size(), [&](std::size_t position) {
        const std::size_t index = scene.layers.size() - 1 - position;
        const Layer& layer = scene.map().layers[index];
        const ui::Scope id = ui::withId(index);
        if (bool shown = scene.layers[index]; ImGui::Checkbox("##shown", &shown))
            scene.layers[index] = shown;
        ui::tooltip(layer.visible ? "Show this layer" : "Show this layer, which the file hides");

        std::vector<bool> alone(scene.layers.size());
        alone[index] = true;
        ImGui::SameLine(0, ui::em(0.15));
        if (ui::toggle("S", scene.layers == alone, "Solo: show this layer alone"))
            scene.layers = scene.layers == alone ? asInFile : alone;
        ImGui::SameLine();
        const LayerRef ref{scene.mapIndex, index};
        if (ui::row(index, {layer.name, nameOf(layer.kind), navigator.selection.is(ref),
                            scene.layers[index] ? ui::textColor : ui::dimColor}))
            navigator.select(ref);
    });
    ImGui::PopStyleVar();
}

} // namespace tilescope
