#include "panels/tools/note_text.hpp"

#include "model/base/hash.hpp"
#include "panels/ui/widgets.hpp"

namespace tilescope {

void drawNoteText(NotesSession& notes, std::size_t position) {
    Note note = notes.all()[position];
    // A field that is being typed in keeps its own text, which must not pass to another note.
    const ui::Scope id = ui::withId(hashText(note.id()));
    const double width = ui::room().x;
    // Esc leaves the field, and Dear ImGui would take back all that was typed as it does.
    if (ui::textInput("##note", "What happens here?", note.text, width) && ImGui::IsItemActive())
        notes.change(position, note);
    if (ui::textSize(note.text).x > width - ui::em() || note.text.find('\n') != std::string::npos)
        ui::wrapped(note.text);
}

} // namespace tilescope
