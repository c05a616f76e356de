#include "panels/dialogs/save_walk_dialog.hpp"

#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/files/output_file.hpp"
#include "model/files/paths.hpp"
#include "model/walk/walk_file.hpp"
#include "panels/state/walk_files.hpp"
#include "panels/ui/widgets.hpp"

namespace tilescope {

void SaveWalkDialog::open() {
    play_.pause();
    shown_ = true;
    const std::filesystem::path folder = folderForWalks(document_.loaded());
    folder_ = toText(folder);
    name_ =
        unusedName(folder, paths::safeName(play_.run()->playfield().mover().solids().world().map().name), walkSuffix);
    lookAtFile();
}

std::filesystem::path SaveWalkDialog::file() const {
    const std::string name(trimmed(name_));
    return toPath(trimmed(folder_)) /
           toPath(paths::hasSuffix(name, walkSuffix) ? name : name + std::string(walkSuffix));
}

void SaveWalkDialog::lookAtFile() {
    const disk::Kind kind = disk::infoOf(file()).kind;
    existing_ =
        kind == disk::Kind::Absent ? Existing::Nothing : (kind == disk::Kind::File ? Existing::Walk : Existing::Other);
    problem_.clear();
}

void SaveWalkDialog::save() {
    const Existing announced = existing_;
    lookAtFile();
    if (existing_ != announced) // a file has come there meanwhile, which the user has yet to be told
        return;
    try {
        std::ignore = disk::makeFolders(file().parent_path()); // the write names the cause if this fails
        writeFile(file(), serialize(play_.finishedWalk(), document_.rules()->player));
        notices_.show(Notice::saved(file()));
        close();
    } catch (const Error& error) {
        problem_ = error.what();
    }
}

void SaveWalkDialog::draw() {
    shown_ = shown_ && play_.run() != nullptr;
    const ui::Scope dialog = ui::dialog("Save the walk", {ui::em(36), 0}, shown_);
    if (!dialog)
        return;
    const std::filesystem::path before = file();
    const bool appears = ImGui::IsWindowAppearing();
    bool entered = false;
    if (ui::Fields fields("walk file"); fields.next("Name")) {
        if (appears)
            ImGui::SetKeyboardFocusHere();
        const double suffixWidth = ui::textSize(walkSuffix).x + ui::em(0.6);
        ui::textInput("##name", "", name_, ui::room().x - suffixWidth, ImGuiInputTextFlags_AutoSelectAll);
        entered = ImGui::IsItemDeactivated() && ui::isEnterPressed();
        ImGui::SameLine();
        ui::text(walkSuffix, ui::dimColor);
        fields.next("Folder");
        ui::textInput("##folder", "", folder_, ui::room().x);
    }
    if (file() != before)
        lookAtFile();
    if (!problem_.empty())
        ui::wrapped(problem_, palette::vermilion);
    else if (existing_ != Existing::Nothing)
        ui::wrapped(existing_ == Existing::Walk ? "A walk of this name is there already." : "A folder has this name.",
                    palette::yellow);
    else
        ui::hint("The command \"tilescope walk\" replays it, and fails once it no longer ends here.");
    ImGui::Separator();
    const bool canSave = !trimmed(name_).empty() && existing_ != Existing::Other;
    const bool replaces = existing_ == Existing::Walk;
    if (ui::button(replaces ? "Replace###save" : "Save###save", {}, canSave) || (entered && canSave && !replaces))
        save();
    ImGui::SameLine();
    if (ImGui::Button("Cancel"))
        close();
}

} // namespace tilescope
