#include "panels/map/annotations.hpp"

#include "model/base/text.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

class Pen {
public:
    explicit Pen(const Workspace& workspace) : viewport_(workspace.camera().viewport()), area_(workspace.canvasArea) {}

    Vec2 toWindow(Vec2 point) const { return area_.min + viewport_.toTarget(point) / ui::pixelRatio(); }

    /// With a dark edge, so that it shows on any art.
    void stroke(const Polygon& outline, Color color, double width) const {
        const float unitWidth = ui::em() / ui::textPixels;
        for (const auto& [ink, thickness] :
             {std::pair{palette::shade.faded(0.7F * color.a), width + 2}, {color, width}})
            for (std::size_t index = 0; index < outline.size(); ++index)
                if (const auto edge =
                        clipEdge({toWindow(outline[index]), toWindow(outline[(index + 1) % outline.size()]), {0, 0}},
                                 area_.grown(8)))
                    ImGui::GetWindowDrawList()->AddLine(ui::toImVec(edge->from - 0.5), ui::toImVec(edge->to - 0.5),
                                                        ui::packed(ink), static_cast<float>(thickness) * unitWidth);
    }

    void outline(const Scene& scene, const Item& item, Color color, double width) const {
        for (const Polygon& shape : outlineOf(scene, item))
            stroke(shape, color, width);
    }

    /// Beside a map point, and inside the panel.
    void label(Vec2 point, std::string_view text) const {
        const Vec2 wanted = toWindow(point) + double{ui::em(0.8)};
        const Vec2 last = area_.max - ui::textSize(text) - double{ui::em(0.8)};
        drawPlate(
            {std::max(area_.min.x, std::min(wanted.x, last.x)), std::max(area_.min.y, std::min(wanted.y, last.y))},
            text);
    }

private:
    Viewport viewport_;
    Rect area_;
};

void drawProbe(const Workspace& workspace, const Pen& pen, Vec2 position) {
    const Probe probe = workspace.currentProbe();
    const std::vector<Overlap> overlaps = overlapsOf(workspace.scene, probe, position);
    for (const Overlap& overlap : overlaps)
        pen.outline(workspace.scene, overlap.collider, overlap.blocks ? palette::vermilion : palette::grey, 1.5);
    const auto deepest = std::ranges::find(overlaps, true, &Overlap::blocks);
    const Polygon shape = transformed(probe.shape, Transform::translation(position));
    pen.stroke(shape, deepest != overlaps.end() ? palette::yellow : palette::green, 2);
    if (deepest != overlaps.end())
        pen.stroke({position, position + deepest->push}, palette::white, 1.5);
    pen.label(boundsOf(shape).max,
              deepest != overlaps.end() ? fmt::format("Blocked, {} px deep", brief(length(deepest->push))) : "Free");
}

void drawRuler(const Pen& pen, Vec2 from, Vec2 to, const Map& map) {
    const Vec2 span = Rect::spanning(from, to).size();
    pen.stroke({from, {to.x, from.y}, to}, palette::white.faded(0.45F), 1);
    pen.stroke({from, to}, palette::yellow, 2);
    const std::string world =
        map.renderScale != 1 ? fmt::format("  ·  {} world px", ui::pair(span * map.renderScale, " × ")) : "";
    pen.label(to, fmt::format("{} px  ·  {} px  ·  {} cells{}", brief(length(span)), ui::pair(span, " × "),
                              ui::pair(span / map.cellSize, " × "), world));
}

} // namespace

void drawPlate(Vec2 corner, std::string_view text) {
    const Vec2 padding{ui::em(0.3), ui::em(0.15)};
    ui::fillRect(Rect::at(corner, ui::textSize(text) + 2.0 * padding), palette::shade.faded(0.85F), ui::em(0.2));
    ui::drawText(corner + padding, ui::textSize(text).x, text);
}

std::optional<std::size_t> selectedEmitter(const Workspace& workspace) {
    const auto* node =
        workspace.selection.entry() != nullptr ? std::get_if<NodeRef>(&workspace.selection.entry()->item) : nullptr;
    return node != nullptr && node->map == workspace.scene.mapIndex && workspace.scene.map().nodes[node->node].emitter
               ? std::optional(node->node)
               : std::nullopt;
}

void drawAnnotations(const Workspace& workspace, const std::optional<Item>& hovered) {
    const Pen pen(workspace);
    if (hovered)
        pen.outline(workspace.scene, *hovered, palette::white.faded(0.8F), 1);
    if (const auto selected = workspace.selection.item())
        pen.outline(workspace.scene, *selected, palette::white, 2);

    const auto instruct = [&](std::string_view text) {
        drawPlate({workspace.canvasArea.centre().x - ui::textSize(text).x / 2, workspace.canvasArea.max.y - ui::em(2)},
                  text);
    };
    switch (workspace.tool) {
    case Tool::Select: return;
    case Tool::Probe:
        return workspace.probe.position ? drawProbe(workspace, pen, *workspace.probe.position)
                                        : instruct("Drag the probe over the map");
    case Tool::Ruler:
        return workspace.ruler ? drawRuler(pen, workspace.ruler->first, workspace.ruler->second, workspace.scene.map())
                               : instruct("Drag to measure");
    case Tool::Region:
        if (workspace.region)
            pen.stroke(corners(*workspace.region), palette::yellow, 1.5);
        return instruct("Drag the region to save; Esc cancels");
    }
}

} // namespace tilescope
