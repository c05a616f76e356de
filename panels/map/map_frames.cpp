#include "panels/map/map_frames.hpp"

#include "panels/ui/widgets.hpp"
#include "viewer/paint/palette.hpp"

#include <fmt/format.h>

namespace tilescope {

void drawMapFrames(const MapView& view, const Pen& pen) {
    const Scene& scene = view.scene;
    const Viewport viewport = view.camera().viewport();
    const auto toWindow = [&](Vec2 point) { return view.canvasArea.min + viewport.toTarget(point) / ui::pixelRatio(); };
    for (const std::size_t index : scene.shownMaps()) {
        const Map& map = scene.project->maps[index];
        const Rect frame = boundsOf(map.footprint).moved(scene.offsetOf(index));
        if (!frame.meets(viewport.visible()))
            continue;
        const Rect shown = Rect{toWindow(frame.min), toWindow(frame.max)}.clipped(view.canvasArea.grown(2));
        if (index != scene.mapIndex)
            ImGui::GetWindowDrawList()->AddRect(ui::toImVec(floored(shown.min)), ui::toImVec(floored(shown.max) + 1.0),
                                                ui::packed(palette::white.faded(0.25F)));
        if (shown.size().x > ui::textSize(map.name).x + ui::em(2) && shown.size().y > ui::em(4))
            drawPlate(shown.min + double{ui::em(0.5)}, map.name);
    }
    pen.stroke(scene.map().footprint, palette::yellow, 1.5);
}

void drawDepths(MapView& view) {
    const std::vector<int> depths = view.scene.depths();
    if (depths.empty())
        return;
    const Vec2 padding = ui::toVec(ImGui::GetStyle().WindowPadding);
    const double height = ImGui::GetTextLineHeightWithSpacing() * static_cast<double>(depths.size()) -
                          ImGui::GetStyle().ItemSpacing.y + 2 * padding.y;
    const Vec2 size{ui::em(4.6) + 2 * padding.x, std::min(height, view.canvasArea.size().y / 2)};
    const ui::Scope card = ui::card(
        "depths", Rect::at({view.canvasArea.max.x - size.x - ui::em(0.5), view.canvasArea.min.y + ui::em(0.5)}, size));
    for (std::size_t index = depths.size(); index-- > 0;)
        if (ui::row(index,
                    {fmt::format("Depth {}", depths[index]), "", depths[index] == view.scene.map().inWorld->depth}))
            view.showDepth(depths[index]);
}

} // namespace tilescope
