#include "panels/map/map_frames.hpp"

#include "panels/ui/widgets.hpp"
#include "viewer/paint/palette.hpp"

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

} // namespace tilescope
