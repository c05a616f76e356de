#include "panels/shell.hpp"

#include "panels/bars/messages.hpp"
#include "panels/bars/search_box.hpp"
#include "panels/bars/status_bar.hpp"
#include "panels/bars/top_bar.hpp"
#include "panels/dialogs/accept_dialog.hpp"
#include "panels/dialogs/commit_dialog.hpp"
#include "panels/dialogs/file_browser.hpp"
#include "panels/dialogs/leaving_dialog.hpp"
#include "panels/dialogs/save_walk_dialog.hpp"
#include "panels/dialogs/screenshot_dialog.hpp"
#include "panels/dialogs/welcome.hpp"
#include "panels/inspector/inspector_panel.hpp"
#include "panels/lists/cell_legend.hpp"
#include "panels/lists/layers_panel.hpp"
#include "panels/lists/legend.hpp"
#include "panels/lists/project_panel.hpp"
#include "panels/map/map_panel.hpp"
#include "panels/tabs/animation_panel.hpp"
#include "panels/tabs/changes_panel.hpp"
#include "panels/tabs/files_panel.hpp"
#include "panels/tabs/findings_panel.hpp"
#include "panels/tabs/notes_panel.hpp"
#include "panels/tabs/physics_panel.hpp"
#include "panels/tabs/play_panel.hpp"
#include "panels/tabs/reach_panel.hpp"
#include "panels/tabs/rules_panel.hpp"
#include "panels/tabs/table_panel.hpp"
#include "panels/tabs/tileset_panel.hpp"
#include "panels/tools/role_menu.hpp"
#include "panels/ui/panes.hpp"
#include "panels/ui/widgets.hpp"
#include "panels/view_actions.hpp"

#include <fmt/core.h>

namespace tilescope {

class Shell::Parts final : public Actions {
public:
    explicit Parts(Workspace& shown) : workspace_(shown) {}

    bool isAvailable(Action action) const override {
        if (!tilescope::isAvailable(workspace_, action))
            return false;
        if (action == Action::AcceptFinding)
            return findings_.standing() == FindingsPanel::Standing::Open;
        if (action == Action::CopyBug)
            return navigator_.tab == Tab::Notes ? workspace_.notes.current().has_value()
                                                : findings_.standing() != FindingsPanel::Standing::None;
        return true;
    }

    void perform(Action action) override {
        if (!isAvailable(action))
            return;
        switch (action) {
        case Action::Open: return browser_.open(FileBrowser::Purpose::Open);
        case Action::OpenFolder: return browser_.open(FileBrowser::Purpose::Open, platform::Choice::Folder);
        case Action::Compare: return browser_.open(FileBrowser::Purpose::Compare);
        case Action::CompareWithCommit: return commits_.open();
        case Action::AcceptFinding: return accept_.open(findings_.sighting());
        case Action::CopyBug:
            return navigator_.tab == Tab::Notes
                       ? workspace_.bugs.start(workspace_.notes.all()[*workspace_.notes.current()])
                       : workspace_.bugs.start(findings_.sighting());
        case Action::NextPlace: return findings_.stepPlace(Step::Forward);
        case Action::PreviousPlace: return findings_.stepPlace(Step::Back);
        case Action::SaveWalk: return saveWalk_.open();
        case Action::TogglePanes: folded_ = !folded_; return;
        case Action::Search: return search_.focus();
        case Action::NextFinding: return findings_.step(Step::Forward);
        case Action::PreviousFinding: return findings_.step(Step::Back);
        case Action::Shortcuts: shortcutsShown_ = true; return;
        default: return performOn(workspace_, action);
        }
    }
    void draw(std::span<const KeyPress> keys) {
        if (workspace_.leaving.isAsking()) // the window may be closed over any dialog, and two cannot be up at once
            closeDialogs();
        for (const KeyPress& key : keys)
            if (!key.steers || !characterHasKeys())
                press(key.chord);
        workspace_.play.hold(characterHasKeys() ? std::optional(workspace_.host.heldControls()) : std::nullopt);

        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{0, 0});
        ImGui::Begin("tilescope", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                         ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollWithMouse);
        ImGui::PopStyleVar();
        Rect area = Rect::at({0, 0}, ui::toVec(ImGui::GetIO().DisplaySize));
        const double barHeight = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
        ui::pane(
            "top bar", Rect::at(area.min, {area.size().x, barHeight}),
            [&] {
                drawTopBar(document_, view_, workspace_.tools, workspace_.preferences, workspace_.host, *this);
                search_.draw();
            },
            ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
        area.min.y += barHeight;
        if (document_.isOpen())
            drawDocument(area, barHeight);
        else
            ui::pane("welcome", area, [&] { drawWelcome(workspace_.preferences, workspace_.host, *this); });
        drawMessages(workspace_.notices, workspace_.recordings, workspace_.host,
                     document_.isOpen() ? view_.canvasArea : area);

        browser_.draw();
        screenshotDialog_.draw();
        saveWalk_.draw();
        roleMenu_.draw();
        accept_.draw();
        commits_.draw();
        drawLeavingDialog(workspace_.leaving);
        drawShortcutsDialog(workspace_.tools, workspace_.host, shortcutsShown_);
        ImGui::End();
        copyFinishedBug();
    }

private:
    void copyFinishedBug() {
        try {
            if (const auto markdown = workspace_.bugs.take()) {
                ImGui::SetClipboardText(markdown->c_str());
                workspace_.notices.show(
                    {Severity::Note, fmt::format("Copied the bug as Markdown; {} copies the picture",
                                                 infoOf(Action::CopyPicture).chord)});
            }
        } catch (const std::runtime_error& error) {
            workspace_.notices.show({Severity::Error, error.what()});
        }
    }

    void drawDocument(Rect area, double barHeight) {
        const double rule = std::round(ui::em(0.1));
        const Rect status{{area.min.x, area.max.y - barHeight}, area.max};
        ui::fillRect(Rect::at(area.min, {area.size().x, rule}), palette::shade);
        ui::fillRect(Rect::at(status.min - Vec2{0, rule}, {area.size().x, rule}), palette::shade);
        area = {area.min + Vec2{0, rule}, area.max - Vec2{0, barHeight + rule}};

        if (folded_)
            map_.draw(area);
        else
            drawPanes(area);
        ui::pane(
            "status bar", status, [&] { drawStatusBar(document_, view_, workspace_.clock, *this); },
            ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    }

    void drawPanes(Rect area) {
        PaneSizes& sizes = workspace_.preferences.panes;
        Rect left = ui::carve("left edge", area, ui::Side::Left, sizes.left, 0.35);
        const double legends = legendHeight(document_, view_) + cellLegendHeight(document_, view_);
        const double spare = left.size().y - legends - projectHeight_ - ui::em(0.25);
        const Rect layers =
            ui::carve("layers edge", left, ui::Side::Bottom, sizes.layers, 0.8, std::min(layersHeight_, spare));
        const Rect right = ui::carve("right edge", area, ui::Side::Right, sizes.right, 0.6);
        const Rect bottom = ui::carve("bottom edge", area, ui::Side::Bottom, sizes.bottom, 0.75);

        map_.draw(area);
        const auto legend = [&](const char* id, double height, const auto& draw) {
            if (height == 0)
                return;
            const Rect taken{{left.min.x, left.max.y - std::min(height, left.size().y / 2)}, left.max};
            left.max.y = taken.min.y;
            ui::fillRect(Rect::at(taken.min, {taken.size().x, 1}), palette::shade);
            ui::pane(id, taken, draw);
        };
        legend("legend", legendHeight(document_, view_), [&] { drawLegend(document_, view_); });
        legend("cell legend", cellLegendHeight(document_, view_), [&] { drawCellLegend(view_, navigator_); });
        ui::pane("project", left, [&] {
            project_.draw();
            projectHeight_ = ui::heightDrawn();
        });
        ui::pane("layers", layers, [&] {
            drawLayersPanel(document_, view_, navigator_, workspace_.rules);
            layersHeight_ = ui::heightDrawn();
        });
        ui::pane("inspector", right, [&] { inspector_.draw(); }, ImGuiWindowFlags_NoScrollbar);
        ui::pane(
            "tabs", bottom, [&] { drawTabs(); }, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    }

    void drawTabs() {
        const auto tab = [&](Tab which, std::string_view name, std::size_t count = 0, bool isUnsaved = false) {
            const std::string title =
                fmt::format("{}{}{}", name, count > 0 ? fmt::format("  {}", count) : "", isUnsaved ? " •" : "");
            if (which != Tab::Findings)
                ui::sameLineIfFits(title);
            if (ui::toggle(fmt::format("{}###{}", title, name).c_str(), navigator_.tab == which))
                navigator_.tab = which;
        };
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, ImGui::GetStyle().ItemSpacing.y});
        tab(Tab::Findings, "Findings", document_.findings().size());
        tab(Tab::Notes, "Notes", workspace_.notes.openCount(), workspace_.notes.unsavedCount() > 0);
        tab(Tab::Rules, "Rules", 0, workspace_.rules.isEdited());
        tab(Tab::Play, "Play");
        tab(Tab::Reach, "Reach");
        tab(Tab::Animation, "Animation");
        tab(Tab::Physics, "Physics");
        tab(Tab::Tileset, "Tileset");
        tab(Tab::Changes, "Changes", document_.comparison() ? document_.comparison()->changes.size() : 0);
        tab(Tab::Table, "Table");
        tab(Tab::Files, "Files");
        ImGui::PopStyleVar();
        ImGui::Separator();
        switch (navigator_.tab) {
        case Tab::Findings: return findings_.draw();
        case Tab::Animation: return animation_.draw();
        case Tab::Physics: return physics_.draw();
        case Tab::Tileset: return tileset_.draw();
        case Tab::Changes: return changes_.draw();
        case Tab::Files: return files_.draw();
        case Tab::Play: return play_.draw();
        case Tab::Reach: return reach_.draw();
        case Tab::Rules: return rules_.draw();
        case Tab::Table: return table_.draw();
        case Tab::Notes: return notes_.draw();
        }
    }

    bool inDialog() const {
        return browser_.isOpen() || saveWalk_.isOpen() || workspace_.screenshots.choosing || shortcutsShown_ ||
               accept_.isOpen() || commits_.isOpen() || workspace_.leaving.isAsking();
    }

    void closeDialogs() {
        browser_.close();
        saveWalk_.close();
        accept_.close();
        commits_.close();
        workspace_.screenshots.choosing = shortcutsShown_ = false;
    }
    bool characterHasKeys() const { return workspace_.isPlaying() && !inDialog() && !ImGui::GetIO().WantTextInput; }

    void press(std::string_view chord) {
        if (search_.press(chord))
            return;
        const auto action = actionFor(chord);
        if (inDialog()) {
            if (action == Action::Cancel) {
                closeDialogs();
                workspace_.leaving.stay();
            }
            return;
        }
        if (action == Action::Cancel && ui::closeMenus())
            return;
        // While text is typed, only the keys that type nothing are shortcuts, and undo is the text's.
        const bool typesNothing = chord.starts_with("Ctrl+") || (chord.size() > 1 && chord.starts_with('F'));
        if (ImGui::GetIO().WantTextInput && (!typesNothing || action == Action::UndoCut))
            return;
        if (workspace_.tools.current().press(chord))
            return;
        if (action)
            return perform(*action);
        for (const auto& tool : workspace_.tools.all())
            if (chord == tool->info().chord && document_.hasMap())
                workspace_.tools.choose(*tool);
    }

    Workspace& workspace_;
    OpenDocument& document_ = workspace_.document;
    MapView& view_ = workspace_.view;
    Navigator& navigator_ = workspace_.navigator;

    ProjectPanel project_{document_, view_, navigator_};
    MapPanel map_{document_,
                  view_,
                  navigator_,
                  workspace_.highlights,
                  workspace_.tools,
                  workspace_.rules,
                  workspace_.preferences};
    InspectorPanel inspector_{{document_, view_, navigator_, workspace_.clock, workspace_.highlights, workspace_.tools},
                              workspace_.host,
                              *this};
    FindingsPanel findings_{document_, view_, navigator_, workspace_.acceptances, workspace_.host, *this};
    NotesPanel notes_{document_, view_, workspace_.clock, navigator_, workspace_.notes, workspace_.screenshots, *this};
    AcceptDialog accept_{workspace_.acceptances};
    CommitDialog commits_{document_, workspace_.host};
    AnimationPanel animation_{document_, navigator_, workspace_.clock, workspace_.host};
    PhysicsPanel physics_{document_, view_};
    TilesetPanel tileset_{document_, view_, navigator_, workspace_.highlights};
    ChangesPanel changes_{document_, view_, navigator_, workspace_.highlights, workspace_.host, *this};
    FilesPanel files_{document_, navigator_};
    PlayPanel play_{document_, workspace_.play, workspace_.tools, workspace_.notices, *this};
    SaveWalkDialog saveWalk_{document_, workspace_.play, workspace_.notices};
    ReachPanel reach_{document_, view_, workspace_.reach, workspace_.play, workspace_.tools};
    RulesPanel rules_{document_, view_, workspace_.rules, workspace_.host};
    RoleMenu roleMenu_{document_, view_, navigator_, workspace_.rules};
    SearchBox search_{document_, view_, navigator_};
    FileBrowser browser_{workspace_.preferences, workspace_.host};
    ScreenshotDialog screenshotDialog_{
        document_, view_, workspace_.tools, workspace_.screenshots, workspace_.preferences, *this};
    TablePanel table_{document_, navigator_, workspace_.highlights, workspace_.screenshots, workspace_.notices};
    /// As of the last frame. Layers grows into the room that Project has no use for.
    double projectHeight_ = 0, layersHeight_ = 0;
    bool shortcutsShown_ = false;
    bool folded_ = false;
};

Shell::Shell(Workspace& workspace) : parts_(std::make_unique<Parts>(workspace)) {}
Shell::~Shell() = default;

void Shell::draw(std::span<const KeyPress> keys) {
    parts_->draw(keys);
}

} // namespace tilescope
