#include "panels/lists/cell_legend.hpp"

#include "panels/ui/widgets.hpp"

namespace tilescope {

namespace {

/// A type of cell, or the heading of its layer.
struct LegendLine {
    std::size_t layer = 0;
    std::optional<std::size_t> type;
};

std::vector<LegendLine> legendLinesOf(const Scene& scene) {
    std::vector<LegendLine> lines;
    for (std::size_t index = scene.shows(Overlay::Cells) ? scene.layers.size() : 0; index-- > 0;) {
        const Layer& layer = scene.map().layers[index];
        if (!scene.layers[index] || layer.cellCount() == 0)
            continue;
        lines.push_back({index, std::nullopt});
        for (std::size_t type = 0; type < layer.cells->types.size(); ++type)
            lines.push_back({index, type});
    }
    return lines;
}

} // namespace

double cellLegendHeight(const OpenDocument& document, const MapView& view) {
    const std::size_t count = document.hasMap() ? legendLinesOf(view.scene).size() : 0;
    return count == 0 ? 0
                      : static_cast<double>(count) * ImGui::GetTextLineHeightWithSpacing() +
                            2 * ImGui::GetStyle().WindowPadding.y;
}

void drawCellLegend(const MapView& view, Navigator& navigator) {
    const std::vector<LegendLine> lines = legendLinesOf(view.scene);
    ui::forVisibleRows(lines.size(), [&](std::size_t index) {
        const LegendLine& line = lines[index];
        const Layer& layer = view.scene.map().layers[line.layer];
        if (!line.type)
            return ui::fitted(layer.name, ui::dimColor);
        const CellType& type = layer.cells->types[*line.type];
        if (ui::row(index, {type.label() + (type.defined ? "" : " (undefined)"), std::to_string(type.count), false,
                            ui::textColor, "■", type.color}))
            navigator.reveal(CellRef{view.scene.mapIndex, line.layer, layer.cells->firstOf(*line.type)});
    });
}

} // namespace tilescope
