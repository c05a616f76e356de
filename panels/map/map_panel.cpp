#include "panels/map/map_panel.hpp"

#include "model/inspect/counterpart.hpp"
#include "model/inspect/pick.hpp"
#include "panels/map/map_frames.hpp"
#include "panels/ui/preview.hpp"
#include "panels/ui/widgets.hpp"
#include "viewer/scene/layers.hpp"

namespace tilescope {
namespace {

/// How near a click must be to a handle, a point or a path.
constexpr double handleUnits = 9;

} // namespace

double MapPanel::swipeX() const {
    return std::round(view_.canvasArea.min.x + *highlights_.swipe * view_.canvasArea.size().x);
}

std::optional<std::size_t> MapPanel::selectedEmitter() const {
    const std::optional<Item> item = navigator_.selection.item();
    const auto* node = item ? std::get_if<NodeRef>(&*item) : nullptr;
    return node != nullptr && node->map == view_.scene.mapIndex && view_.scene.map().nodes[node->node].emitter
               ? std::optional(node->node)
               : std::nullopt;
}

bool MapPanel::dragSwipe() {
    const bool onSwipe =
        highlights_.swipe && ImGui::IsItemHovered() && std::abs(ui::mouse().x - swipeX()) < ui::em(0.4);
    draggingSwipe_ = ImGui::IsItemActivated() ? onSwipe : draggingSwipe_ && ImGui::IsItemActive();
    if (onSwipe || draggingSwipe_)
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (draggingSwipe_ && highlights_.swipe) {
        highlights_.swipe =
            std::clamp((ui::mouse().x - view_.canvasArea.min.x) / view_.canvasArea.size().x, 0.01, 0.99);
        return true;
    }
    return false;
}

void MapPanel::enterMapUnderMouse() {
    if (const auto map = mapAt(view_.scene, ui::pointUnderMouse(view_.camera())); map && map != view_.scene.mapIndex)
        view_.enter(*map);
}

void MapPanel::askForRole() {
    enterMapUnderMouse();
    std::vector<Item> hits = pickVisible(view_.scene, ui::pointUnderMouse(view_.camera()),
                                         ui::viewportOf(view_.camera()).units(handleUnits));
    // Art that an editor has made from cells is not what a game goes by, and a tile comes before its collider.
    std::ranges::stable_sort(hits, {}, [&](const Item& hit) {
        const auto* tile = std::get_if<TileRef>(&hit);
        return (tile != nullptr && view_.scene.map().layers[tile->layer].derivation) ||
               std::holds_alternative<ColliderRef>(hit);
    });
    rules_.asked = std::move(hits);
}

void MapPanel::useTool() {
    Tool& tool = tools_.current();
    if (ImGui::IsItemActivated())
        isGrabbed_ = ImGui::IsMouseDown(ImGuiMouseButton_Left) &&
                     tool.grab(ui::pointUnderMouse(view_.camera()), ui::viewportOf(view_.camera()).units(handleUnits));
    ui::navigate([&]() -> Camera& { return view_.steer(); }, tool.info().pans && !isGrabbed_);
    if (ui::clickedInPlace(ImGuiMouseButton_Right))
        askForRole();

    if (ImGui::IsItemActivated() && ImGui::IsMouseDown(ImGuiMouseButton_Left) && !tool.info().pans)
        enterMapUnderMouse();
    if (ImGui::IsItemDeactivated() && ui::clickedInPlace())
        enterMapUnderMouse();
    const Vec2 exact = ui::pointUnderMouse(view_.camera());
    const Vec2 point = ImGui::GetIO().KeyShift ? exact : rounded(exact);
    view_.pointer = ImGui::IsItemHovered() ? std::optional(exact) : std::nullopt;
    if (ImGui::IsItemActivated())
        dragStart_ = point;
    const bool released = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    if (!released && !(ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left)))
        return;
    if (tool.drag({dragStart_, point, exact, released, ui::clickedInPlace()}) == Tool::Then::Leave)
        tools_.leave();
}

void MapPanel::drawEarlier(const Viewport& viewport, const Annotations& marks) {
    const Rect& area = view_.canvasArea;
    const double x = swipeX();
    ImGui::PushClipRect(ui::toImVec(area.min), ui::toImVec({x, area.max.y}), true);
    const auto scene = counterpart(view_.scene, *document_.comparison()->before);
    if (scene) // the marks count maps and layers as the new project does
        ui::drawTarget(
            earlierCanvas_.update(document_.earlierRenderer(), *scene, viewport,
                                  scene->mapIndex == view_.scene.mapIndex && !highlights_.uses ? marks : Annotations()),
            area);
    else
        ui::fillRect(area, palette::canvas);
    ImGui::PopClipRect();
    ui::fillRect({{x - 1, area.min.y}, {x + 1, area.max.y}}, palette::white);
    drawPlate({x - ui::textSize("Before").x - ui::em(1.1), area.max.y - ui::em(2)}, "Before");
    drawPlate({x + ui::em(0.5), area.max.y - ui::em(2)}, "After");
}

void MapPanel::explainPlaceholders() {
    const Scene& scene = view_.scene;
    const bool hasAny = hasPlaceholders_.get({document_.revision(), scene.mapIndex, scene.showsWorld()}, [&] {
        return std::ranges::any_of(scene.shownMaps(), [&](std::size_t map) {
            return hasPlaceholders(*scene.project, scene.project->maps[map]);
        });
    });
    if (!hasAny || !scene.shows(Overlay::Placeholders))
        return;
    const Vec2 corner = view_.canvasArea.min + double{ui::em(0.5)};
    drawPlate(corner, "      Cannot be drawn");
    ui::drawText(corner + Vec2{ui::em(0.4), ui::em(0.15)}, ui::em(2), "☒", palette::pink);
}

void MapPanel::draw(const Rect& area) {
    view_.canvasArea = {area.min, {std::max(area.max.x, area.min.x + 1), std::max(area.max.y, area.min.y + 1)}};
    ImGui::SetCursorScreenPos(ui::toImVec(area.min));
    const ui::Scope panel =
        ui::child("map", view_.canvasArea.size(), ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (!document_.hasMap()) {
        ui::fillRect(area, palette::canvas);
        const ui::Scope padded = ui::paddedChild("empty");
        ui::hint("This project has no map that can be read. Its other files are in the Project panel, and any defects "
                 "in Findings.");
        return;
    }
    const bool hasNewRules = std::exchange(drawnRules_, document_.rules()) != document_.rules();
    if (std::exchange(drawnNotes_, document_.notes()) != document_.notes())
        canvas_.invalidate();
    if (std::exchange(revision_, document_.revision()) != document_.revision() || hasNewRules) {
        canvas_.invalidate();
        earlierCanvas_.invalidate();
        minimap_.invalidate();
    }
    ImGui::InvisibleButton("canvas", ui::toImVec(view_.canvasArea.size()),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonMiddle |
                               ImGuiButtonFlags_MouseButtonRight);
    if (!dragSwipe())
        useTool();
    view_.setCanvasSize(ui::canvasFor(view_.canvasArea.size()));

    const Viewport viewport = ui::viewportOf(view_.camera());
    const Annotations marks = highlights_.marks() ? Annotations{highlights_.marks()} : Annotations();
    Annotations all = marks;
    std::ranges::copy(view_.annotations, std::back_inserter(all));
    // As a mark, the selection goes under the texts of the other marks, as it does in a screenshot.
    ui::drawTarget(
        canvas_.update(document_.renderer(), navigator_.sceneWithSelection(), viewport, all, selectedEmitter()),
        view_.canvasArea);
    if (highlights_.swipe && document_.comparison())
        drawEarlier(viewport, marks);

    const Pen pen(view_);
    if (view_.scene.showsWorld())
        drawMapFrames(view_, pen);

    if (navigator_.spot && navigator_.selection.is(navigator_.spot->first) &&
        mapOf(navigator_.spot->first) == view_.scene.mapIndex)
        pen.ring(navigator_.spot->second, palette::vermilion);
    tools_.current().annotate(pen, ImGui::IsItemActive() ? std::nullopt : view_.pointer);
    explainPlaceholders();
    if (preferences_.minimap)
        minimap_.draw();
    if (view_.scene.showsWorld())
        drawDepths(view_);
}

} // namespace tilescope
