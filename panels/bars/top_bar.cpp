#include "panels/bars/top_bar.hpp"

#include "model/base/lookup.hpp"
#include "model/system/native_path.hpp"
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
    TopBar(const OpenDocument& document, MapView& view, Toolbox& tools, Preferences& preferences, Host& host,
           Actions& actions)
        : document_(document), view_(view), tools_(tools), preferences_(preferences), host_(host), actions_(actions) {}

    void draw() {
        if (const ui::Scope open = menu("File"))
            fileMenu();
        if (const ui::Scope open = menu("View"))
            viewMenu();
        if (const ui::Scope open = menu("Go"))
            items({Action::Search, Action::Back, Action::Forward, Action::NextFinding, Action::PreviousFinding,
                   Action::NextPlace, Action::PreviousPlace, Action::NextMap, Action::PreviousMap, Action::DepthUp,
                   Action::DepthDown});
        if (const ui::Scope open = menu("Help"))
            items({Action::Shortcuts});
        if (document_.hasMap())
            mapControls();
    }

private:
    void item(Action action, bool checked = false) {
        if (ImGui::MenuItem(infoOf(action).title, infoOf(action).chord, checked, actions_.isAvailable(action)))
            actions_.perform(action);
    }

    void items(std::initializer_list<Action> actions) {
        for (const Action action : actions)
            item(action);
    }

    static bool barButton(const char* label, const char* chord, bool on, std::string_view help) {
        const bool clicked = ui::toggle(label, on, fmt::format("{} ({})", help, chord));
        ImGui::SameLine(0, ui::em(0.1));
        return clicked;
    }

    void actionButton(const char* label, Action action, bool on, std::string_view help) {
        if (barButton(label, infoOf(action).chord, on, help))
            actions_.perform(action);
    }

    /// Starts a group of controls if the bar has room for it; they all have a menu entry or a key too.
    static bool group(double widthEm) {
        ImGui::SameLine(0, ui::em(1.2));
        return ui::room().x > ui::em(widthEm + 8);
    }

    void fileMenu() {
        item(Action::Open);
        item(Action::OpenFolder);
        ImGui::SetNextWindowSize({ui::em(30), 0});
        if (const ui::Scope open =
                ui::opened(ImGui::BeginMenu("Open recent", !preferences_.recent.empty()), ImGui::EndMenu))
            for (std::size_t index = 0; index < preferences_.recent.size(); ++index)
                if (ui::row(index, {toText(preferences_.recent[index])}))
                    host_.open(preferences_.recent[index]);
        items({Action::Compare, Action::CompareWithCommit, Action::Reload});
        ImGui::MenuItem("Reload when the export changes", nullptr, &preferences_.liveReload);
        ImGui::Separator();
        items({Action::Screenshot, Action::ScreenshotRegion, Action::ScreenshotDialog, Action::Record, Action::Report});
        ImGui::Separator();
        items({Action::CopyBug, Action::CopyPicture, Action::CopyCommand});
        ImGui::Separator();
        items({Action::SaveNotes, Action::AcceptFinding, Action::SaveWalk, Action::UndoCut, Action::SaveRules});
        ImGui::Separator();
        ui::textInput("Editor", platform::editorExample(), preferences_.editorCommand, ui::em(20));
        ui::tooltip(
            "The command that opens a source file. It is run with no shell. If it is empty, the desktop chooses.");
        ImGui::Separator();
        item(Action::Quit);
    }

    void viewMenu() {
        items({Action::Fit, Action::ActualSize, Action::ZoomIn, Action::ZoomOut});
        ImGui::Separator();
        item(Action::TogglePanes);
        item(Action::ToggleMinimap, preferences_.minimap);
        item(Action::ToggleParallax, view_.parallax);
        item(Action::ToggleWorld, view_.scene.presentation.world);
        Presentation& shown = view_.scene.presentation;
        ImGui::MenuItem("Sort entities by y", nullptr, &shown.ySort,
                        document_.hasMap() && std::ranges::any_of(view_.scene.map().layers, &Layer::sortsByY));
        ui::tooltip("Otherwise entities of one z index are drawn in the order of the file");
        ImGui::MenuItem("The map's own background", nullptr, &shown.mapBackground);
        if (const ui::Scope open = ui::opened(ImGui::BeginMenu("Overlays", document_.hasMap()), ImGui::EndMenu))
            overlaysMenu();
        const Color ground = shown.background.value_or(palette::canvas);
        if (std::array rgb{ground.r, ground.g, ground.b};
            ImGui::ColorEdit3("Background", rgb.data(), ImGuiColorEditFlags_NoInputs))
            shown.background =
                parseColor(Color{rgb[0], rgb[1], rgb[2]}.hex()); // in whole bytes, as a screenshot stores it
    }

    void overlaysMenu() {
        for (const OverlayInfo& info : allOverlays()) {
            if (bool on = view_.scene.shows(info.overlay); ImGui::Checkbox(info.title, &on))
                view_.scene.presentation.overlays.set(info.overlay, on);
            ui::tooltip(info.description);
            if (const auto action = actionFor(info.overlay)) {
                ImGui::SameLine(ui::em(9));
                ui::text(infoOf(*action).chord, ui::dimColor);
            }
        }
    }

    void mapControls() {
        const std::vector<Map>& maps = document_.project().maps;
        if (group(10))
            if (const auto map = ui::choice("##map", ui::em(10), view_.scene.mapIndex, maps.size(),
                                            [&](std::size_t index) { return maps[index].name; }))
                view_.showMap(*map);
        if (group(16)) {
            for (const auto& tool : tools_.all())
                if (const Tool::Info info = tool->info();
                    info.label != nullptr &&
                    barButton(info.label, info.chord, tool.get() == &tools_.current(), info.help))
                    tools_.choose(*tool);
        }
        if (group(17)) {
            actionButton("Grid", Action::ToggleGrid, view_.scene.shows(Overlay::Grid), "The lines between cells");
            if (indexOf(view_.scene.map().layers, &Layer::kind, LayerKind::Cells))
                actionButton("Cells", Action::ToggleCells, view_.scene.shows(Overlay::Cells), "Cells in their colours");
            else
                actionButton("Colliders", Action::ToggleColliders, view_.scene.shows(Overlay::Colliders),
                             "Every collider");
            actionButton("Parallax", Action::ToggleParallax, view_.parallax, "Shift layers as a camera here would");
            if (const ui::Scope open = menu("Overlays ▾"))
                overlaysMenu();
        }
        if (group(6)) {
            actionButton("Fit", Action::Fit, false, "Show the whole map");
            actionButton("100 %", Action::ActualSize, view_.camera().zoom == 1, "One map pixel to a screen pixel");
        }
    }

    const OpenDocument& document_;
    MapView& view_;
    Toolbox& tools_;
    Preferences& preferences_;
    Host& host_;
    Actions& actions_;
};

} // namespace

void drawTopBar(const OpenDocument& document, MapView& view, Toolbox& tools, Preferences& preferences, Host& host,
                Actions& actions) {
    TopBar(document, view, tools, preferences, host, actions).draw();
}

} // namespace tilescope
