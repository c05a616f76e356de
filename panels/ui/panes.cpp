#include "panels/ui/panes.hpp"

namespace tilescope::ui {

namespace {

/// Pane sizes are in font heights.
constexpr float smallestPane = 6;

/// A draggable line in `gap`, between two panes. Dragging along `axis` changes `size` by `sign` times as much.
void splitter(const char* id, const Rect& gap, int axis, float sign, float& size) {
    ImGui::SetCursorScreenPos(toImVec(gap.min));
    ImGui::InvisibleButton(id, toImVec({std::max(1.0, gap.size().x), std::max(1.0, gap.size().y)}));
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (lit)
        ImGui::SetMouseCursor(axis == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated())
        size = std::max(smallestPane, size + sign * static_cast<float>(mouse()[axis] - gap.centre()[axis]) / em());
    fillRect(gap, lit ? accentColor : palette::shade);
}

} // namespace

void pane(const char* id, const Rect& area, const std::function<void()>& draw, ImGuiWindowFlags flags) {
    ImGui::SetCursorScreenPos(toImVec(area.min));
    if (const Scope open = paddedChild(id, {std::max(1.0, area.size().x), std::max(1.0, area.size().y)}, flags))
        draw();
}

double heightDrawn() {
    return std::ceil(ImGui::GetCursorPosY() + ImGui::GetStyle().WindowPadding.y);
}

Rect carve(const char* id, Rect& area, Side side, float& size, double share, double least) {
    const int axis = side == Side::Bottom ? 1 : 0;
    const double gap = std::round(em(0.25));
    const double taken = std::round(std::min(std::max<double>(em(size), least), area.size()[axis] * share));
    Rect part = area;
    Rect line = area;
    if (side == Side::Left) {
        part.max[axis] = line.min[axis] = area.min[axis] + taken;
        area.min[axis] = line.max[axis] = line.min[axis] + gap;
    } else {
        part.min[axis] = line.max[axis] = area.max[axis] - taken;
        area.max[axis] = line.min[axis] = line.max[axis] - gap;
    }
    float dragged = static_cast<float>(taken) / em();
    splitter(id, line, axis, side == Side::Left ? 1 : -1, dragged);
    if (ImGui::IsItemActive())
        size = dragged;
    return part;
}

} // namespace tilescope::ui
