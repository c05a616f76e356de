#include "panels/dialogs/welcome.hpp"

#include "model/load/load.hpp"
#include "model/load/readers.hpp"
#include "model/system/native_path.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {

void drawWelcome(const Preferences& preferences, Host& host, Actions& actions) {
    const double width = std::min<double>(ui::room().x, ui::em(32));
    ImGui::SetCursorScreenPos(ui::toImVec(ui::cursor() + Vec2{(ui::room().x - width) / 2, ui::room().y / 5}));
    const ui::Scope column = ui::child("column", {width, 0});
    ui::heading("Open a level export");
    ui::hint("Drop a ZIP, a folder or a file from " + editorNames() +
             " on this window. Nothing in it is ever "
             "changed.");
    ImGui::Spacing();
    if (ImGui::Button("Open…", {ui::em(8), ui::em(2)}))
        actions.perform(Action::Open);

    std::size_t id = 0;
    if (!preferences.recent.empty())
        ui::section("Recent");
    for (const std::filesystem::path& path : preferences.recent)
        if (ui::row(id++, {displayName(path), toText(path.parent_path())}))
            host.open(path);
    const About about = host.about();
    if (!about.samples.empty())
        ui::section("Samples");
    for (const auto& [title, path] : about.samples)
        if (ui::row(id++, {title}))
            host.open(path);
}

void drawShortcutsDialog(const Toolbox& tools, const Host& host, bool& shown) {
    const ui::Scope open = ui::dialog("Shortcuts", {ui::em(54), 0}, shown);
    if (!open)
        return;
    std::vector<std::pair<std::string, std::string>> lines{
        {"Click", "Select; again, what is beneath"}, {"Drag", "Pan, or use the tool"},
        {"Right click", "Say what a thing is"},      {"Right drag", "Pan with any tool"},
        {"Wheel", "Zoom about the pointer"},         {"Shift+drag", "Probe or ruler without snapping"}};
    for (const auto& tool : tools.all())
        if (const Tool::Info info = tool->info(); info.label != nullptr)
            lines.emplace_back(info.chord, std::string(info.label) + " tool");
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
    const About about = host.about();
    ui::fitted(fmt::format("tilescope {}, drawing on {}", about.version, about.renderer), ui::dimColor);
}

} // namespace tilescope
