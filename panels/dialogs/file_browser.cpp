#include "panels/dialogs/file_browser.hpp"

#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/load/discovery.hpp"
#include "model/system/disk.hpp"
#include "panels/ui/widgets.hpp"

namespace tilescope {

namespace fs = std::filesystem;

namespace {

const char* titleOf(FileBrowser::Purpose purpose) {
    return purpose == FileBrowser::Purpose::Open ? "Open an export or a screenshot" : "Compare with an earlier export";
}

} // namespace

void FileBrowser::open(Purpose purpose, platform::Choice choice) {
    purpose_ = purpose;
    if (host_.hasFileDialog()) {
        if (const auto path = host_.choosePath(choice, titleOf(purpose)))
            choose(*path);
        return;
    }
    shown_ = true;
    const std::vector<fs::path>& recent = preferences_.recent;
    enter(!recent.empty() && disk::isFolder(recent.front().parent_path()) ? recent.front().parent_path() : ".");
}

void FileBrowser::enter(const fs::path& folder) {
    folder_ = disk::realPath(folder).value_or(folder);
    typed_ = toText(folder_ / "");
    entries_.clear();
    highlighted_.reset();
    std::error_code error;
    for (const auto& [name, isFolder] : disk::childrenOf(folder_, error)) {
        if (!name.starts_with('.') &&
            (isFolder || looksOpenable(name) || (purpose_ == Purpose::Open && paths::hasSuffix(name, ".png"))))
            entries_.push_back({folder_ / toPath(name), isFolder});
    }
    problem_ = error ? error.message() : "";
    std::ranges::sort(entries_, {}, [](const Entry& entry) {
        return std::pair(!entry.isFolder, lowercase(toText(entry.path.filename())));
    });
}

void FileBrowser::choose(const fs::path& path) {
    shown_ = false;
    if (purpose_ == Purpose::Open)
        host_.open(path);
    else
        host_.compareWith({.since = Since::Export, .path = path});
}

void FileBrowser::follow(const fs::path& path) {
    if (disk::isFolder(path) && !disk::isSameFile(path, folder_))
        enter(path);
    else if (disk::exists(path))
        choose(path);
    else
        problem_ = "There is no such file or folder.";
}

void FileBrowser::draw() {
    const ui::Scope dialog = ui::dialog(titleOf(purpose_), {ui::em(40), ui::em(28)}, shown_);
    if (!dialog)
        return;
    if (ui::button("↑ Up", "The folder above", folder_.has_relative_path()))
        enter(folder_.parent_path());
    ImGui::SameLine();
    if (ImGui::IsWindowAppearing())
        ImGui::SetKeyboardFocusHere();
    if (ui::textInput("##path", "Type or paste a path", typed_, ui::room().x,
                      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll))
        follow(folder_ / toPath(trimmed(typed_)));

    std::optional<fs::path> followed;
    if (const ui::Scope list = ui::child("entries", {0, -ImGui::GetFrameHeightWithSpacing()})) {
        if (entries_.empty())
            ui::hint("This folder has no folders, ZIPs or level files.");
        ui::forVisibleRows(entries_.size(), [&](std::size_t index) {
            const Entry& entry = entries_[index];
            if (ui::row(index, {toText(entry.path.filename()), "", highlighted_ == index, ui::textColor,
                                entry.isFolder ? "▸" : " ", ui::accentColor}))
                highlighted_ = index;
            if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
                followed = entry.path;
        });
    }
    if (followed)
        follow(*followed);
    if (ImGui::Button(highlighted_ ? "Choose###choose" : "Choose this folder###choose"))
        choose(highlighted_ ? entries_[*highlighted_].path : folder_);
    ImGui::SameLine();
    if (ImGui::Button("Cancel"))
        close();
    ImGui::SameLine();
    ui::fitted(problem_.empty() ? "Double-click to enter a folder or open a file" : problem_,
               problem_.empty() ? ui::dimColor : palette::yellow);
}

} // namespace tilescope
