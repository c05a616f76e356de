#include "panels/welcome.hpp"

#include "model/load/load.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {

void drawWelcome(Workspace& workspace, const ActionHandler& perform) {
    const double width = std::min<double>(ui::room().x, ui::em(32));
    ImGui::SetCursorScreenPos(ui::toImVec(ui::cursor() + Vec2{(ui::room().x - width) / 2, ui::room().y / 5}));
    const ui::Scope column = ui::child("column", {width, 0});
    ui::heading("Open a level export");
    ui::hint("Drop a ZIP, a folder or a file from Lost Editor or tilemap-editor on this window. Nothing in it is ever "
             "changed.");
    ImGui::Spacing();
    if (ImGui::Button("Open…", {ui::em(8), ui::em(2)}))
        perform(Action::Open);

    std::size_t id = 0;
    if (!workspace.preferences.recent.empty())
        ui::section("Recent");
    for (const std::filesystem::path& path : workspace.preferences.recent)
        if (ui::row(id++, {displayName(path), path.parent_path().string()}))
            workspace.host.open(path);
    const About about = workspace.host.about();
    if (!about.samples.empty())
        ui::section("Samples");
    for (const auto& [title, path] : about.samples)
        if (ui::row(id++, {title}))
            workspace.host.open(path);
}

void drawShortcutsDialog(const Workspace& workspace, bool& shown) {
    const ui::Scope open = ui::dialog("Shortcuts", {ui::em(54), 0}, shown);
    if (!open)
        return;
    std::vector<std::pair<std::string_view, std::string_view>> lines{{"Click", "Select; again, what is beneath"},
                                                                     {"Drag", "Pan, or use the tool"},
                                                                     {"Right drag", "Pan with any tool"},
                                                                     {"Wheel", "Zoom about the pointer"},
                                                                     {"Shift+drag", "Probe or ruler without snapping"}};
    for (const ActionInfo& action : allActions())
        lines.emplace_back(action.chord, action.title);
    constexpr std::size_t columns = 3;
    const std::size_t rows = (lines.size() + columns - 1) / columns;
    if (const ui::Scope grid = ui::table("keys", 2 * columns, ImGuiTableFlags_SizingStretchProp)) {
        for (std::size_t cell = 0; cell < rows * columns; ++cell) {
            const std::size_t line = cell % columns * rows + cell / columns;
            ImGui::TableNextColumn();
            ui::text(line < lines.size() ? lines[line].first : "", ui::accentColor);
            ImGui::TableNextColumn();
            ui::text(line < lines.size() ? lines[line].second : "");
        }
    }
    ImGui::Separator();
    shown = !ImGui::Button("Close");
    ImGui::SameLine();
    const About about = workspace.host.about();
    ui::fitted(fmt::format("tilescope {}, drawing on {}", about.version, about.renderer), ui::dimColor);
}

} // namespace tilescope
