#include "panels/tabs/files_panel.hpp"

#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

Color colorOf(FileStatus status) {
    switch (status) {
    case FileStatus::Missing:
    case FileStatus::Broken: return palette::of(Severity::Error);
    case FileStatus::Unlisted: return palette::of(Severity::Warning);
    case FileStatus::Unused: return palette::of(Severity::Note);
    default: return ui::dimColor;
    }
}

void drawRow(const Project& project, Navigator& navigator, std::size_t index) {
    const FileRecord& file = project.files[index];
    ImGui::TableNextColumn();
    if (ui::row(index, {.text = file.path, .selected = navigator.selection.is(FileRef{index})}))
        navigator.select(FileRef{index});
    const std::string more = file.referrers.size() > 1 ? fmt::format(" and {} more", file.referrers.size() - 1) : "";
    const std::array<std::pair<std::string, Color>, 5> cells{
        {{std::string(nameOf(file.status)), colorOf(file.status)},
         {std::string(nameOf(file.kind)), ui::dimColor},
         {file.version, ui::dimColor},
         {file.bytes ? sizeText(*file.bytes) : "", ui::dimColor},
         {file.referrers.empty() ? "" : file.referrers.front().file + more, ui::dimColor}}};
    for (const auto& [text, color] : cells) {
        ImGui::TableNextColumn();
        ui::fitted(text, color);
    }
}

} // namespace

void FilesPanel::draw() {
    const std::vector<FileRecord>& files = document_.project().files;
    ui::textInput("##filter", "Filter by path, kind or status", filter_, ui::em(16));
    const std::vector<std::size_t>& shown = shown_.get({document_.revision(), filter_}, [&] {
        std::vector<std::size_t> matching;
        for (std::size_t index = 0; index < files.size(); ++index)
            if (folded(
                    fmt::format("{} {} {}", files[index].path, nameOf(files[index].kind), nameOf(files[index].status)))
                    .find(folded(filter_)) != std::string::npos)
                matching.push_back(index);
        return matching;
    });
    ImGui::SameLine();
    ui::text(counted(shown.size(), "file"), ui::dimColor);
    if (const ui::Scope grid = ui::table("files", 6,
                                         ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg | ImGuiTableFlags_Resizable |
                                             ImGuiTableFlags_PadOuterX)) {
        ImGui::TableSetupScrollFreeze(0, 1);
        ImGui::TableSetupColumn("File", ImGuiTableColumnFlags_WidthStretch, 3);
        for (const auto& [title, width] : {std::pair{"Status", 3.6}, {"Kind", 4.2}, {"Version", 3.3}, {"Size", 4.2}})
            ImGui::TableSetupColumn(title, ImGuiTableColumnFlags_WidthFixed, ui::em(width));
        ImGui::TableSetupColumn("Referred to by", ImGuiTableColumnFlags_WidthStretch, 2);
        ImGui::TableHeadersRow();
        ui::forVisibleRows(shown.size(),
                           [&](std::size_t row) { drawRow(document_.project(), navigator_, shown[row]); });
    }
}

} // namespace tilescope
