#pragma once

#include "panels/ui/compat.hpp"
#include "viewer/canvas/camera.hpp"
#include "viewer/paint/painter.hpp"

namespace tilescope::ui {

/// Shows a render target over `area` of the window.
void drawTarget(const gl::RenderTarget& target, const Rect& area);
/// The camera's viewport, with lines and text at the interface's scale.
Viewport viewportOf(const Camera& camera);
/// The canvas for a size in window coordinates.
Size canvasFor(Vec2 size);

/// A picture inside a panel, drawn by the painter that draws the map. One can be shown once in a frame.
class Preview {
public:
    /// Shows `content`, fitted into `size`, over a chequerboard.
    void show(Painter& painter, Vec2 size, const Rect& content, const std::function<void()>& paint);
    /// As an item that takes drags.
    void show(Painter& painter, const Camera& camera, const std::function<void()>& paint);

private:
    std::optional<gl::RenderTarget> target_;
};

/// Pans and zooms by the mouse over the last item, which shows the camera's canvas. `steer` is only called to move it.
void navigate(const std::function<Camera&()>& steer, bool leftButtonPans);
/// Whether the left button has just been released on the last item without a drag.
bool clickedInPlace(ImGuiMouseButton button = ImGuiMouseButton_Left);
/// The map point under the mouse, over the last item.
Vec2 pointUnderMouse(const Camera& camera);

} // namespace tilescope::ui
