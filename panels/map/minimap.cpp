#include "panels/map/minimap.hpp"

#include "model/inspect/extent.hpp"
#include "panels/ui/preview.hpp"
#include "panels/ui/widgets.hpp"

namespace tilescope {

void Minimap::draw() {
    Scene scene = Scene::of(document_.project(), view_.scene.mapIndex);
    scene.layers = view_.scene.layers;
    scene.presentation.background = palette::shade;
    scene.presentation.mapBackground = view_.scene.presentation.mapBackground;
    scene.presentation.world = view_.scene.presentation.world;
    scene.presentation.overlays.set(Overlay::Cells, view_.scene.shows(Overlay::Cells));
    const Rect whole = drawnBounds(scene);
    const Rect visible = view_.camera().viewport().visible();
    const Rect& panel = view_.canvasArea;
    if ((visible.clipped(whole) == whole && !dragging_) || std::min(panel.size().x, panel.size().y) < ui::em(12))
        return;

    const double scale = std::min(ui::em(11) / whole.size().x, ui::em(7) / whole.size().y);
    const Vec2 size = floored(
        {std::max<double>(whole.size().x * scale, ui::em(2)), std::max<double>(whole.size().y * scale, ui::em(2))});
    const Rect area = Rect::at(floored(panel.max - size - double{ui::em(0.6)}), size);
    const Camera camera{whole.centre(), scale * ui::pixelRatio(), ui::canvasFor(size)};
    ui::fillRect(area.grown(2), ui::lineColor, 2);
    ImGui::SetCursorScreenPos(ui::toImVec(area.min));
    const ui::Scope child = ui::child("minimap", size, ImGuiWindowFlags_NoScrollbar);
    ImGui::InvisibleButton("minimap", ui::toImVec(size));
    dragging_ = ImGui::IsItemActive();
    if (dragging_)
        view_.steer().centre = ui::pointUnderMouse(camera);
    ui::drawTarget(canvas_.update(document_.renderer(), scene, camera.viewport()), area);

    const auto toWindow = [&](Vec2 point) { return area.min + camera.viewport().toTarget(point) / ui::pixelRatio(); };
    if (const Rect frame = Rect{toWindow(visible.min), toWindow(visible.max)}.grown(1).clipped(area); !frame.empty())
        ImGui::GetWindowDrawList()->AddRect(ui::toImVec(frame.min), ui::toImVec(frame.max), ui::packed(palette::white));
}

} // namespace tilescope
