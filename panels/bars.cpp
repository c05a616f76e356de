#include "panels/bars.hpp"

#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/inspect/pick.hpp"
#include "panels/map/legend.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// A button that drops a menu below itself.
ui::Scope menu(const char* title) {
    if (ui::toggle(title, ImGui::IsPopupOpen(title)))
        ImGui::OpenPopup(title);
    const Rect button = ui::lastItemArea();
    ImGui::SameLine(0, ui::em(0.1));
    if (ImGui::IsPopupOpen(title))
        ImGui::SetNextWindowPos(ui::toImVec({button.min.x, button.max.y + ui::em(0.2)}));
    return ui::opened(ImGui::BeginPopup(title), ImGui::EndPopup);
}

class TopBar {
public:
    TopBar(Workspace& workspace, const ActionHandler& perform) : workspace_(workspace), perform_(perform) {}

    void draw() {
        if (const ui::Scope open = menu("File"))
            fileMenu();
        if (const ui::Scope open = menu("View"))
            viewMenu();
        if (const ui::Scope open = menu("Go"))
            items({Action::Search, Action::Back, Action::Forward, Action::NextFinding, Action::PreviousFinding,
                   Action::NextMap, Action::PreviousMap});
        if (const ui::Scope open = menu("Help"))
            items({Action::Shortcuts});
        if (workspace_.hasMap())
            mapControls();
    }

private:
    void item(Action action, bool checked = false) {
        if (ImGui::MenuItem(infoOf(action).title, infoOf(action).chord, checked, isAvailable(workspace_, action)))
            perform_(action);
    }

    void items(std::initializer_list<Action> actions) {
        for (const Action action : actions)
            item(action);
    }

    void toolButton(const char* label, Action action, bool on, std::string_view help) {
        if (ui::toggle(label, on, fmt::format("{} ({})", help, infoOf(action).chord)))
            perform_(action);
        ImGui::SameLine(0, ui::em(0.1));
    }

    /// Starts a group of controls if the bar has room for it; they all have a menu entry or a key too.
    static bool group(double widthEm) {
        ImGui::SameLine(0, ui::em(1.2));
        return ui::room().x > ui::em(widthEm + 8);
    }

    void fileMenu() {
        item(Action::Open);
        ImGui::SetNextWindowSize({ui::em(30), 0});
        if (const ui::Scope open =
                ui::opened(ImGui::BeginMenu("Open recent", !workspace_.preferences.recent.empty()), ImGui::EndMenu))
            for (std::size_t index = 0; index < workspace_.preferences.recent.size(); ++index)
                if (ui::row(index, {workspace_.preferences.recent[index].string()}))
                    workspace_.host.open(workspace_.preferences.recent[index]);
        items({Action::Compare, Action::Reload});
        ImGui::MenuItem("Reload when the export changes", nullptr, &workspace_.preferences.liveReload);
        ImGui::Separator();
        items({Action::Screenshot, Action::ScreenshotRegion, Action::ScreenshotDialog, Action::CopyCommand});
        ImGui::Separator();
        item(Action::Quit);
    }

    void viewMenu() {
        items({Action::Fit, Action::ActualSize, Action::ZoomIn, Action::ZoomOut});
        ImGui::Separator();
        item(Action::ToggleMinimap, workspace_.preferences.minimap);
        item(Action::ToggleParallax, workspace_.parallax);
        Presentation& shown = workspace_.scene.presentation;
        ImGui::MenuItem("Sort entities by y", nullptr, &shown.ySort,
                        workspace_.hasMap() && workspace_.project().format == Format::Lost);
        ui::tooltip("Whether Lost still orders entities of one z index by y is not published");
        if (const ui::Scope open = ui::opened(ImGui::BeginMenu("Overlays", workspace_.hasMap()), ImGui::EndMenu))
            overlaysMenu();
        const Color ground = shown.background.value_or(palette::canvas);
        if (std::array rgb{ground.r, ground.g, ground.b};
            ImGui::ColorEdit3("Background", rgb.data(), ImGuiColorEditFlags_NoInputs))
            shown.background =
                parseColor(Color{rgb[0], rgb[1], rgb[2]}.hex()); // in whole bytes, as a screenshot stores it
    }

    void overlaysMenu() {
        for (const OverlayInfo& info : allOverlays()) {
            if (bool on = workspace_.scene.shows(info.overlay); ImGui::Checkbox(info.title, &on))
                workspace_.scene.presentation.overlays.set(info.overlay, on);
            ui::tooltip(info.description);
            if (const auto action = actionFor(info.overlay)) {
                ImGui::SameLine(ui::em(9));
                ui::text(infoOf(*action).chord, ui::dimColor);
            }
        }
    }

    void mapControls() {
        const std::vector<Map>& maps = workspace_.project().maps;
        if (group(10))
            if (const auto map = ui::choice("##map", ui::em(10), workspace_.scene.mapIndex, maps.size(),
                                            [&](std::size_t index) { return maps[index].name; }))
                workspace_.showMap(*map);
        if (group(10)) {
            toolButton("Select", Action::SelectTool, workspace_.tool == Tool::Select,
                       "Click to select, again for what lies beneath; drag to pan");
            toolButton("Probe", Action::ProbeTool, workspace_.tool == Tool::Probe, "Drag a shape over the colliders");
            toolButton("Ruler", Action::RulerTool, workspace_.tool == Tool::Ruler, "Drag to measure");
        }
        if (group(17)) {
            toolButton("Grid", Action::ToggleGrid, workspace_.scene.shows(Overlay::Grid), "The lines between cells");
            toolButton("Colliders", Action::ToggleColliders, workspace_.scene.shows(Overlay::Colliders),
                       "Every collider");
            toolButton("Parallax", Action::ToggleParallax, workspace_.parallax, "Shift layers as a camera here would");
            if (const ui::Scope open = menu("Overlays ▾"))
                overlaysMenu();
        }
        if (group(6)) {
            toolButton("Fit", Action::Fit, false, "Show the whole map");
            toolButton("100 %", Action::ActualSize, workspace_.camera().zoom == 1, "One map pixel to a screen pixel");
        }
    }

    Workspace& workspace_;
    const ActionHandler& perform_;
};

void drawClock(Workspace& workspace) {
    const auto control = [&](const char* label, Action action) {
        if (ImGui::Button(label, {ui::em(1.9), 0}))
            performOn(workspace, action);
        ui::tooltip(fmt::format("{} ({})", infoOf(action).title, infoOf(action).chord));
        ImGui::SameLine(0, ui::em(0.2));
    };
    control("⇤", Action::Rewind);
    control("◂", Action::StepBack);
    control(workspace.playing ? "❚❚###play" : "▶###play", Action::PlayPause);
    control("▸", Action::StepForward);

    constexpr double zero = 0;
    constexpr double latest = limits::number / 1000;
    double seconds = workspace.timeMs() / 1000;
    ImGui::SetNextItemWidth(ui::em(6));
    if (ImGui::DragScalar("##time", ImGuiDataType_Double, &seconds, 0.01F, &zero, &latest, "%.3f s",
                          ImGuiSliderFlags_AlwaysClamp))
        workspace.timeMs() = std::round(seconds * 1000);
    if (ImGui::IsItemActive())
        workspace.playing = false;
    ui::tooltip("Drag to scrub, or double-click to type a time");
    ImGui::SameLine(0, ui::em(0.2));
    constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0};
    const auto current = indexWhere(speeds, [&](double speed) { return speed == workspace.speed; });
    if (const auto chosen = ui::choice("##speed", ui::em(5), current, speeds.size(),
                                       [&](std::size_t index) { return brief(speeds[index]) + "×"; }))
        workspace.speed = speeds[*chosen];
}

std::string pointerText(const Workspace& workspace, Vec2 point) {
    const Map& map = workspace.scene.map();
    const Vec2 pixel = floored(point);
    std::string text = fmt::format("x {}   y {}", brief(pixel.x), brief(pixel.y));
    if (map.renderScale != 1)
        text += "      world " + ui::pair(floored(point * map.renderScale));
    text += "      cell " + ui::pair(floored(point / map.cellSize));
    const std::vector<Item> hits = pickVisible(workspace.scene, point, 0);
    if (hits.empty())
        return text;
    text += "      " + describe(workspace.project(), hits.front()).name;
    if (const auto tile = sheetTileOf(workspace.project(), hits.front())) {
        const bool flipped = kindOf(workspace.project(), std::get<TileRef>(hits.front())).flip != Flip{};
        text += fmt::format(":  {}{}", describe(workspace.project(), *tile).name, flipped ? " flipped" : "");
    }
    return text;
}

} // namespace

void drawTopBar(Workspace& workspace, const ActionHandler& perform) {
    TopBar(workspace, perform).draw();
}

void drawStatusBar(Workspace& workspace) {
    drawClock(workspace);
    if (!workspace.hasMap())
        return;
    const double percent = workspace.camera().zoom * 100;
    const std::string zoom = percent >= 100 ? fmt::format("{:.0f} %", percent) : fmt::format("{:.3g} %", percent);
    ImGui::SameLine(0, ui::em(1.5));
    const Vec2 corner = ui::cursor() + Vec2{0, ImGui::GetStyle().FramePadding.y};
    const double width = ui::room().x - ui::textSize(zoom).x;
    ImGui::Dummy({1, 1});
    if (workspace.pointer)
        ui::drawText(corner, width - ui::em(), pointerText(workspace, *workspace.pointer));
    else
        ui::drawText(corner, width - ui::em(), workspace.document()->path.string(), ui::dimColor);
    ui::drawText(corner + Vec2{width, 0}, ui::em(8), zoom);
}

void drawMessages(Workspace& workspace, const Rect& area) {
    const Vec2 padding = ui::toVec(ImGui::GetStyle().WindowPadding);
    const double besideLegend = area.size().x - ui::em(legendWidth + 1.5);
    const double width = std::clamp<double>(besideLegend, ui::em(20), ui::em(34));
    Vec2 corner{area.max.x - width - ui::em(0.5), area.min.y + ui::em(0.5)};
    if (const auto status = workspace.host.loadStatus()) {
        const Rect box = Rect::at(corner, {width, ImGui::GetFrameHeight() + 2 * padding.y});
        if (const ui::Scope open = ui::card("progress", box, ImGuiWindowFlags_NoScrollbar)) {
            ImGui::ProgressBar(static_cast<float>(status->fraction), {ui::em(9), 0});
            ImGui::SameLine();
            if (ImGui::Button("Cancel"))
                workspace.host.cancelLoading();
            ImGui::SameLine();
            ui::fitted("Loading " + status->name);
        }
        corner.y = box.max.y + ui::em(0.3);
    }
    if (!workspace.notice)
        return;
    const Notice notice = *workspace.notice;
    const float textWidth = static_cast<float>(width - 2 * padding.x) - ui::em(3.6);
    const bool offers = notice.offer == Notice::Offer::ShowHeldReload;
    const double height = ImGui::CalcTextSize(notice.text.c_str(), nullptr, false, textWidth).y +
                          (offers ? ImGui::GetFrameHeightWithSpacing() : 0);
    if (const ui::Scope open =
            ui::card("notice", Rect::at(corner, {width, height + 2 * padding.y}), ImGuiWindowFlags_NoScrollbar)) {
        ui::text(ui::symbolOf(notice.severity), palette::of(notice.severity));
        ImGui::SameLine(static_cast<float>(padding.x) + ui::em(1.4));
        ImGui::BeginGroup();
        ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + textWidth);
        ui::text(notice.text);
        ImGui::PopTextWrapPos();
        if (offers && ImGui::Button("Show the new one anyway"))
            workspace.host.acceptHeldReload();
        ImGui::EndGroup();
        ui::alignRight(ui::em(1.6));
        if (ImGui::SmallButton("×"))
            workspace.notice.reset();
    }
}

} // namespace tilescope
