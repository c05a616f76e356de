#include "panels/tools/note_tool.hpp"

#include "model/base/limits.hpp"
#include "model/base/lookup.hpp"
#include "panels/tools/hits.hpp"
#include "panels/tools/mark_list.hpp"
#include "panels/tools/note_text.hpp"
#include "panels/ui/widgets.hpp"

namespace tilescope {

std::optional<Item> NoteTool::thingAt(Vec2 point) const {
    const std::vector<Item> hits = hitsAt(view_, point);
    if (const auto selected = navigator_.selection.item(); selected && contains(hits, *selected))
        return selected;
    return hits.empty() ? std::nullopt : std::optional(hits.front());
}

Tool::Then NoteTool::drag(const Drag& drag) {
    if (!drag.clicked || length(drag.to) > limits::number)
        return Then::Stay;
    Note note{.map = viewOf(view_.scene).map.value(), .at = drag.to, .view = screenshots_.viewForNote()};
    if (const auto item = thingAt(drag.exact))
        note.thing = Thing::of(*view_.scene.project, *item);
    notes_.add(note);
    view_.show(Overlay::Notes);
    navigator_.tab = Tab::Notes;
    isFresh_ = true;
    return Then::Stay;
}

void NoteTool::annotate(const Pen& pen, std::optional<Vec2> hovered) const {
    if (const auto item = hovered ? thingAt(*hovered) : std::nullopt)
        pen.outline(*item, palette::pink, 1);
    pen.instruct("Click on what a note is about, and type");
}

Tool::Then NoteTool::drawDetails() {
    ui::heading("Note");
    if (const auto current = notes_.current()) {
        if (std::exchange(isFresh_, false))
            ImGui::SetKeyboardFocusHere();
        drawNoteText(notes_, *current);
        if (const auto& thing = notes_.all()[*current].thing)
            ui::hint("About the " + thing->title());
    } else {
        ui::hint("Click on the map. A note keeps its place, what is there, and this view.");
    }
    if (ui::button("Save the notes", "Into the project's notes file", notes_.unsavedCount() > 0))
        notes_.save();
    ImGui::Separator();
    drawMarkList(view_.scene);
    return Then::Stay;
}

} // namespace tilescope
