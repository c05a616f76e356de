#include "panels/map/map_panel.hpp"

#include "model/inspect/counterpart.hpp"
#include "model/inspect/pick.hpp"
#include "panels/map/annotations.hpp"
#include "panels/map/legend.hpp"
#include "panels/ui/preview.hpp"
#include "panels/ui/widgets.hpp"

namespace tilescope {
namespace {

/// Points and paths are hit within this many interface units.
constexpr double pickReach = 7;

double swipeX(const Workspace& workspace) {
    return std::round(workspace.canvasArea.min.x + *workspace.swipe * workspace.canvasArea.size().x);
}

} // namespace

MapPanel::Outcome MapPanel::useTool(Workspace& workspace) {
    const bool onSwipe =
        workspace.swipe && ImGui::IsItemHovered() && std::abs(ui::mouse().x - swipeX(workspace)) < ui::em(0.4);
    draggingSwipe_ = ImGui::IsItemActivated() ? onSwipe : draggingSwipe_ && ImGui::IsItemActive();
    if (onSwipe || draggingSwipe_)
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (draggingSwipe_ && workspace.swipe) {
        workspace.swipe =
            std::clamp((ui::mouse().x - workspace.canvasArea.min.x) / workspace.canvasArea.size().x, 0.01, 0.99);
        return Outcome::Nothing;
    }
    ui::navigate([&]() -> Camera& { return workspace.steer(); }, workspace.tool == Tool::Select);

    const Vec2 exact = ui::pointUnderMouse(workspace.camera());
    const Vec2 point = ImGui::GetIO().KeyShift ? exact : rounded(exact);
    workspace.pointer = ImGui::IsItemHovered() ? std::optional(exact) : std::nullopt;
    if (ImGui::IsItemActivated())
        dragStart_ = point;
    const bool released = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    if (!released && !(ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left)))
        return Outcome::Nothing;

    switch (workspace.tool) {
    case Tool::Select:
        if (!ui::clickedInPlace())
            break;
        if (const auto hit =
                nextBeneath(pickVisible(workspace.scene, exact, ui::viewportOf(workspace.camera()).units(pickReach)),
                            workspace.selection.item()))
            workspace.select(*hit);
        else
            workspace.selection.clear();
        break;
    case Tool::Probe: workspace.probe.position = point; break;
    case Tool::Ruler: workspace.ruler = {dragStart_, point}; break;
    case Tool::Region:
        workspace.region = Rect::spanning(dragStart_, point).wholePixels();
        if (released && std::min(workspace.region->size().x, workspace.region->size().y) > 0) {
            workspace.tool = Tool::Select;
            return Outcome::RegionDragged;
        }
        break;
    }
    return Outcome::Nothing;
}

void MapPanel::drawEarlier(Workspace& workspace, const Viewport& viewport, const std::shared_ptr<const Marks>& marks) {
    const Rect& area = workspace.canvasArea;
    const double x = swipeX(workspace);
    ImGui::PushClipRect(ui::toImVec(area.min), ui::toImVec({x, area.max.y}), true);
    const auto scene = counterpart(workspace.scene, *workspace.comparison()->before);
    if (scene) // the marks count maps and layers as the new project does
        ui::drawTarget(
            earlierCanvas_.update(workspace.earlierRenderer(), *scene, viewport,
                                  scene->mapIndex == workspace.scene.mapIndex && !workspace.uses ? marks : nullptr),
            area);
    else
        ui::fillRect(area, palette::canvas);
    ImGui::PopClipRect();
    ui::fillRect({{x - 1, area.min.y}, {x + 1, area.max.y}}, palette::white);
    drawPlate({x - ui::textSize("Before").x - ui::em(1.1), area.max.y - ui::em(2)}, "Before");
    drawPlate({x + ui::em(0.5), area.max.y - ui::em(2)}, "After");
}

MapPanel::Outcome MapPanel::draw(Workspace& workspace, const Rect& area) {
    workspace.canvasArea = {area.min, {std::max(area.max.x, area.min.x + 1), std::max(area.max.y, area.min.y + 1)}};
    ImGui::SetCursorScreenPos(ui::toImVec(area.min));
    const ui::Scope panel = ui::child("map", workspace.canvasArea.size(),
                                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (!workspace.hasMap()) {
        ui::fillRect(area, palette::canvas);
        const ui::Scope padded = ui::paddedChild("empty");
        ui::hint("This project has no map that can be read. Its other files are in the Project panel, and any defects "
                 "in Findings.");
        return Outcome::Nothing;
    }
    if (std::exchange(revision_, workspace.revision()) != workspace.revision()) {
        canvas_.invalidate();
        earlierCanvas_.invalidate();
        minimap_.invalidate();
    }
    ImGui::InvisibleButton("canvas", ui::toImVec(workspace.canvasArea.size()),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle |
                               ImGuiButtonFlags_MouseButtonRight);
    const Outcome outcome = useTool(workspace);
    workspace.setCanvasSize(ui::canvasFor(workspace.canvasArea.size()));

    const Viewport viewport = ui::viewportOf(workspace.camera());
    const std::shared_ptr<const Marks> changes =
        workspace.comparison() && workspace.marksChanges ? workspace.comparison()->marks : nullptr;
    const std::shared_ptr<const Marks> marks = workspace.uses ? workspace.uses : changes;
    ui::drawTarget(canvas_.update(workspace.renderer(), workspace.scene, viewport, marks, selectedEmitter(workspace)),
                   workspace.canvasArea);
    if (workspace.swipe && workspace.comparison())
        drawEarlier(workspace, viewport, marks);

    const bool hovering = workspace.tool == Tool::Select && workspace.pointer && !ImGui::IsItemActive();
    const std::vector<Item> hits =
        hovering ? pickVisible(workspace.scene, *workspace.pointer, viewport.units(pickReach)) : std::vector<Item>{};
    drawAnnotations(workspace, hits.empty() ? std::nullopt : std::optional(hits.front()));
    drawLegend(workspace);
    if (workspace.preferences.minimap)
        minimap_.draw(workspace);
    return outcome;
}

} // namespace tilescope
