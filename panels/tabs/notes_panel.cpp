#include "panels/tabs/notes_panel.hpp"

#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "panels/tools/note_text.hpp"
#include "panels/ui/widgets.hpp"

#include <fmt/core.h>

namespace tilescope {

const std::vector<std::size_t>& NotesPanel::listed() {
    const std::optional<std::size_t> current = notes_.current();
    return listed_.get({document_.notes(), current, showsDone_, filter_}, [&] {
        const std::vector<Note>& all = notes_.all();
        std::vector<std::size_t> positions;
        for (std::size_t position = 0; position < all.size(); ++position)
            if (const Note& note = all[position];
                (showsDone_ || !note.done || position == current) &&
                folded(note.map + " " + note.text).find(folded(filter_)) != std::string::npos)
                positions.push_back(position);
        std::ranges::stable_sort(positions, {},
                                 [&](std::size_t position) { return std::tie(all[position].map, all[position].at.x); });
        return positions;
    });
}

void NotesPanel::go(std::size_t position) {
    notes_.choose(position);
    const Note& note = notes_.all()[position];
    const NoteStatus& status = notes_.statusOf(position);
    if (!status.map)
        return;
    if (note.view && note.view->region && !note.view->clip && !document_.project().maps[*status.map].deferred) {
        View seen = *note.view;
        seen.map = note.map;
        view_.restore(seen);
        clock_.playing = false;
        screenshots_.keepRulers();
    } else {
        view_.flyTo(*status.map, Rect::around(note.at, 0));
    }
    view_.show(Overlay::Notes);
    status.item ? navigator_.select(*status.item) : navigator_.selection.clear();
    navigator_.tab = Tab::Notes;
}

void NotesPanel::drawControls() {
    const std::size_t unsaved = notes_.unsavedCount();
    if (ui::button("Save", toText(document_.loaded().notesPlace.path), unsaved > 0))
        actions_.perform(Action::SaveNotes);
    ImGui::SameLine();
    if (ui::button("Revert", "Back to what the file has", unsaved > 0))
        notes_.dropChanges();
    ImGui::SameLine();
    ui::textInput("##filter", "Filter", filter_, std::clamp<double>(ui::room().x - ui::em(20), ui::em(4), ui::em(12)));
    ImGui::SameLine();
    ImGui::Checkbox(fmt::format("Done ({})###done", notes_.all().size() - notes_.openCount()).c_str(), &showsDone_);
    ImGui::SameLine();
    ui::fitted(unsaved > 0 ? counted(unsaved, "note") + " not saved" : "", palette::orange);
}

void NotesPanel::drawList() {
    const std::vector<std::size_t> positions = listed(); // a copy, since a tick changes the list
    const std::optional<std::size_t> current = notes_.current();
    if (positions.empty())
        ui::hint(notes_.all().empty() ? "No notes yet. Press N, click on what is wrong, and type."
                                      : "No note is open, or matches the filter.");
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{0, 0});
    ui::forVisibleRows(positions.size(), [&](std::size_t line) {
        const std::size_t position = positions[line];
        const ui::Scope id = ui::withId(position);
        Note note = notes_.all()[position];
        if (ImGui::Checkbox("##done", &note.done))
            notes_.change(position, note);
        ui::tooltip("Done");
        ImGui::SameLine();
        const bool isFlagged = !note.done && !notes_.statusOf(position).flag.empty();
        if (ui::row(0, {note.text.empty() ? "(no text)" : note.text, "in map " + note.map, position == current,
                        note.done || note.text.empty() ? ui::dimColor : ui::textColor, isFlagged ? "≠" : "",
                        palette::yellow, !current}))
            go(position);
    });
    ImGui::PopStyleVar();
}

void NotesPanel::drawDetail(std::size_t position) {
    drawNoteText(notes_, position);
    Note note = notes_.all()[position];
    const NoteStatus status = notes_.statusOf(position);
    if (ImGui::SmallButton("Copy as bug"))
        actions_.perform(Action::CopyBug);
    if (status.map == view_.scene.mapIndex) {
        ui::sameLineIfFits("Use this view");
        if (ImGui::SmallButton("Use this view")) {
            note.view = screenshots_.viewForNote();
            notes_.change(position, note);
        }
        ui::tooltip("Keep the camera, layers, overlays and rulers with the note, as they are now");
    }
    ui::sameLineIfFits("Delete");
    if (ImGui::SmallButton("Delete"))
        return notes_.remove(position);

    ui::hint(
        fmt::format("Map {} at {}{}", note.map, ui::pair(note.at), note.thing ? "  ·  " + note.thing->title() : ""));
    if (status.flag.empty())
        return;
    ui::wrapped("≠ " + status.flag, palette::yellow);
    if (status.map && ImGui::SmallButton("It still holds")) {
        note.thing = status.item ? std::optional(Thing::of(document_.project(), *status.item)) : std::nullopt;
        notes_.change(position, note);
    }
}

void NotesPanel::draw() {
    drawControls();
    if (!notes_.problem().empty())
        ui::wrapped(notes_.problem() + "\nThe file is left as it is, and no notes can be saved until it is mended.",
                    palette::vermilion);
    if (const ui::Scope list = ui::child("notes", {notes_.current() ? ui::room().x * 0.45 : 0, 0}))
        drawList();
    if (const auto current = notes_.current()) {
        ImGui::SameLine(0, ui::em(0.8));
        if (const ui::Scope detail = ui::child("note"))
            drawDetail(*current);
    }
}

} // namespace tilescope
