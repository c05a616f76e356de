#include "panels/ui/preview.hpp"

#include "panels/ui/widgets.hpp"

namespace tilescope::ui {
namespace {

void drawChequerboard(Painter& painter) {
    const Viewport& viewport = painter.viewport();
    const int side = std::max(2, static_cast<int>(10 * viewport.uiScale));
    for (int y = 0; y < viewport.area.height; y += side)
        for (int x = y / side % 2 * side; x < viewport.area.width; x += 2 * side)
            painter.fill({viewport.toMap({x, y}), viewport.toMap({x + side, y + side})}, Color::fromRgb(0x1B1F27));
}

Vec2 pixelUnderMouse() {
    return (mouse() - lastItemArea().min) * pixelRatio();
}

} // namespace

void drawTarget(const gl::RenderTarget& target, const Rect& area) {
    ImGui::GetWindowDrawList()->AddImage(textureId(target.texture()), toImVec(area.min), toImVec(area.max));
}

Viewport viewportOf(const Camera& camera) {
    Viewport viewport = camera.viewport();
    viewport.uiScale = em() / textPixels * pixelRatio();
    return viewport;
}

Size canvasFor(Vec2 size) {
    return {std::max(1.0, size.x * pixelRatio()), std::max(1.0, size.y * pixelRatio())};
}

void Preview::show(Painter& painter, Vec2 size, const Rect& content, const std::function<void()>& paint) {
    const Camera camera{.canvas = canvasFor(size)};
    show(painter,
         camera.fitting(content.grown(std::max(content.size().x, content.size().y) * 0.04),
                        12 * viewportOf(camera).uiScale),
         paint);
}

void Preview::show(Painter& painter, const Camera& camera, const std::function<void()>& paint) {
    ImGui::PushID(this);
    ImGui::InvisibleButton("preview", toImVec(Vec2(camera.canvas) / pixelRatio()),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle |
                               ImGuiButtonFlags_MouseButtonRight);
    ImGui::PopID();
    if (!ImGui::IsItemVisible())
        return;
    if (!target_ || target_->size() != camera.canvas)
        target_.emplace(camera.canvas);
    painter.draw(*target_, viewportOf(camera), palette::canvas, [&] {
        drawChequerboard(painter);
        paint();
    });
    drawTarget(*target_, Rect::at(floored(lastItemArea().min), lastItemArea().size()));
}

void navigate(const std::function<Camera&()>& steer, bool leftButtonPans) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool panning = ImGui::IsMouseDown(ImGuiMouseButton_Middle) || ImGui::IsMouseDown(ImGuiMouseButton_Right) ||
                         (leftButtonPans && ImGui::IsMouseDragging(ImGuiMouseButton_Left));
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated() && panning)
        steer().pan(toVec(io.MouseDelta) * pixelRatio());
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        Camera& camera = steer();
        // A wheel clicks from rung to rung; a touchpad glides.
        const bool clicks = std::trunc(io.MouseWheel) == io.MouseWheel;
        camera.zoomAbout(pixelUnderMouse(), clicks ? camera.steppedZoom(static_cast<int>(io.MouseWheel))
                                                   : camera.zoom * std::exp2(io.MouseWheel / 2));
    }
}

bool clickedInPlace(ImGuiMouseButton button) {
    const ImGuiIO& io = ImGui::GetIO();
    return ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(button) &&
           length(mouse() - toVec(io.MouseClickedPos[button])) < io.MouseDragThreshold &&
           io.MouseDragMaxDistanceSqr[button] < io.MouseDragThreshold * io.MouseDragThreshold;
}

Vec2 pointUnderMouse(const Camera& camera) {
    return camera.viewport().toMap(pixelUnderMouse() + 0.5);
}

} // namespace tilescope::ui
