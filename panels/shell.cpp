#include "panels/shell.hpp"

#include "panels/animation_panel.hpp"
#include "panels/bars.hpp"
#include "panels/changes_panel.hpp"
#include "panels/dialogs/file_browser.hpp"
#include "panels/dialogs/screenshot_dialog.hpp"
#include "panels/files_panel.hpp"
#include "panels/findings_panel.hpp"
#include "panels/inspector/inspector_panel.hpp"
#include "panels/layers_panel.hpp"
#include "panels/map/map_panel.hpp"
#include "panels/physics_panel.hpp"
#include "panels/project_panel.hpp"
#include "panels/search_box.hpp"
#include "panels/tileset_panel.hpp"
#include "panels/ui/widgets.hpp"
#include "panels/view_actions.hpp"
#include "panels/welcome.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// Pane sizes are in font heights.
constexpr float smallestPane = 6;

/// A draggable line in `gap`, between two panes. Dragging along `axis` changes `size` by `sign` times as much.
void splitter(const char* id, const Rect& gap, int axis, float sign, float& size) {
    ImGui::SetCursorScreenPos(ui::toImVec(gap.min));
    ImGui::InvisibleButton(id, ui::toImVec({std::max(1.0, gap.size().x), std::max(1.0, gap.size().y)}));
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (lit)
        ImGui::SetMouseCursor(axis == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated())
        size =
            std::max(smallestPane, size + sign * static_cast<float>(ui::mouse()[axis] - gap.centre()[axis]) / ui::em());
    ui::fillRect(gap, lit ? ui::accentColor : palette::shade);
}

template <class Draw>
void pane(const char* id, const Rect& area, Draw draw, ImGuiWindowFlags flags = 0) {
    ImGui::SetCursorScreenPos(ui::toImVec(area.min));
    if (const ui::Scope open = ui::paddedChild(id, {std::max(1.0, area.size().x), std::max(1.0, area.size().y)}, flags))
        draw();
}

enum class Side { Left, Right, Bottom };

/// Takes a pane of `size` off one side of `area`, with a splitter beside it. It gets `share` of the area at most.
Rect carve(const char* id, Rect& area, Side side, float& size, double share) {
    const int axis = side == Side::Bottom ? 1 : 0;
    const double gap = std::round(ui::em(0.25));
    const double taken = std::round(std::min<double>(ui::em(size), area.size()[axis] * share));
    Rect part = area;
    Rect line = area;
    if (side == Side::Left) {
        part.max[axis] = line.min[axis] = area.min[axis] + taken;
        area.min[axis] = line.max[axis] = line.min[axis] + gap;
    } else {
        part.min[axis] = line.max[axis] = area.max[axis] - taken;
        area.max[axis] = line.min[axis] = line.max[axis] - gap;
    }
    float dragged = static_cast<float>(taken) / ui::em();
    splitter(id, line, axis, side == Side::Left ? 1 : -1, dragged);
    if (ImGui::IsItemActive())
        size = dragged;
    return part;
}

} // namespace

class Shell::Parts {
public:
    void draw(Workspace& workspace, std::span<const std::string> chords) {
        for (const std::string& chord : chords)
            press(workspace, chord);

        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{0, 0});
        ImGui::Begin("tilescope", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                         ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollWithMouse);
        ImGui::PopStyleVar();
        Rect area = Rect::at({0, 0}, ui::toVec(ImGui::GetIO().DisplaySize));
        const double barHeight = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
        const auto act = [&](Action action) { perform(workspace, action); };
        pane(
            "top bar", Rect::at(area.min, {area.size().x, barHeight}),
            [&] {
                drawTopBar(workspace, act);
                search_.draw(workspace);
            },
            ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        area.min.y += barHeight;
        if (workspace.document())
            drawDocument(workspace, area, barHeight);
        else
            pane("welcome", area, [&] { drawWelcome(workspace, act); });
        drawMessages(workspace, workspace.document() ? workspace.canvasArea : area);

        browser_.draw(workspace);
        screenshots_.draw(workspace);
        drawShortcutsDialog(workspace, shortcutsShown_);
        ImGui::End();
    }

private:
    void drawDocument(Workspace& workspace, Rect area, double barHeight) {
        PaneSizes& sizes = workspace.preferences.panes;
        const double rule = std::round(ui::em(0.1));
        const Rect status{{area.min.x, area.max.y - barHeight}, area.max};
        ui::fillRect(Rect::at(area.min, {area.size().x, rule}), palette::shade);
        ui::fillRect(Rect::at(status.min - Vec2{0, rule}, {area.size().x, rule}), palette::shade);
        area = {area.min + Vec2{0, rule}, area.max - Vec2{0, barHeight + rule}};

        Rect left = carve("left edge", area, Side::Left, sizes.left, 0.35);
        const Rect layers = carve("layers edge", left, Side::Bottom, sizes.layers, 0.8);
        const Rect right = carve("right edge", area, Side::Right, sizes.right, 0.6);
        const Rect bottom = carve("bottom edge", area, Side::Bottom, sizes.bottom, 0.75);
        if (map_.draw(workspace, area) == MapPanel::Outcome::RegionDragged)
            screenshots_.open(ScreenshotChoices::Area::Region);
        pane("project", left, [&] { project_.draw(workspace); });
        pane("layers", layers, [&] { drawLayersPanel(workspace); });
        pane("inspector", right, [&] { inspector_.draw(workspace); }, ImGuiWindowFlags_NoScrollbar);
        pane(
            "tabs", bottom, [&] { drawTabs(workspace); },
            ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        pane(
            "status bar", status, [&] { drawStatusBar(workspace); },
            ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    }

    void drawTabs(Workspace& workspace) {
        const auto tab = [&](Tab which, std::string_view name, std::size_t count = 0) {
            if (ui::toggle(fmt::format("{0}{1}###{0}", name, count > 0 ? fmt::format("  {}", count) : "").c_str(),
                           workspace.tab == which))
                workspace.tab = which;
            ImGui::SameLine();
        };
        tab(Tab::Findings, "Findings", workspace.document()->findings->size());
        tab(Tab::Animation, "Animation");
        tab(Tab::Physics, "Physics");
        tab(Tab::Tileset, "Tileset");
        tab(Tab::Changes, "Changes", workspace.comparison() ? workspace.comparison()->changes.size() : 0);
        tab(Tab::Files, "Files");
        ImGui::NewLine();
        ImGui::Separator();
        switch (workspace.tab) {
        case Tab::Findings: return findings_.draw(workspace);
        case Tab::Animation: return animation_.draw(workspace);
        case Tab::Physics: return physics_.draw(workspace);
        case Tab::Tileset: return tileset_.draw(workspace);
        case Tab::Changes: return changes_.draw(workspace, [&] { perform(workspace, Action::Compare); });
        case Tab::Files: return files_.draw(workspace);
        }
    }

    bool inDialog() const { return browser_.isOpen() || screenshots_.isOpen() || shortcutsShown_; }

    void press(Workspace& workspace, std::string_view chord) {
        const auto action = actionFor(chord);
        if (search_.press(chord) || !action)
            return;
        if (inDialog() && action == Action::Cancel) {
            browser_.close();
            screenshots_.close();
            shortcutsShown_ = false;
        }
        // While text is typed, only the keys that type nothing are shortcuts.
        else if (!inDialog() && (!ImGui::GetIO().WantTextInput || chord.starts_with("Ctrl+") ||
                                 (chord.size() > 1 && chord.starts_with('F'))))
            perform(workspace, *action);
    }

    void perform(Workspace& workspace, Action action) {
        if (!isAvailable(workspace, action))
            return;
        switch (action) {
        case Action::Open: return browser_.open(workspace, FileBrowser::Purpose::Open);
        case Action::Compare: return browser_.open(workspace, FileBrowser::Purpose::Compare);
        case Action::Screenshot: return screenshots_.saveNow(workspace);
        case Action::ScreenshotDialog: return screenshots_.open(std::nullopt);
        case Action::Search: return search_.focus();
        case Action::NextFinding: return findings_.step(workspace, Step::Forward);
        case Action::PreviousFinding: return findings_.step(workspace, Step::Back);
        case Action::Shortcuts: shortcutsShown_ = true; return;
        default: return performOn(workspace, action);
        }
    }

    ProjectPanel project_;
    MapPanel map_;
    InspectorPanel inspector_;
    FindingsPanel findings_;
    AnimationPanel animation_;
    PhysicsPanel physics_;
    TilesetPanel tileset_;
    ChangesPanel changes_;
    FilesPanel files_;
    SearchBox search_;
    FileBrowser browser_;
    ScreenshotDialog screenshots_;
    bool shortcutsShown_ = false;
};

Shell::Shell() : parts_(std::make_unique<Parts>()) {}
Shell::~Shell() = default;

void Shell::draw(Workspace& workspace, std::span<const std::string> chords) {
    parts_->draw(workspace, chords);
}

} // namespace tilescope
