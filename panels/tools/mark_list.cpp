#include "panels/tools/mark_list.hpp"

#include "model/inspect/markup_text.hpp"
#include "panels/ui/widgets.hpp"

namespace tilescope {
namespace {

/// Calls `draw(index)` for each, after a button that deletes it.
template <class List, class Draw>
void drawDeletable(const char* title, List& list, Draw draw) {
    if (list.empty())
        return;
    ui::section(title);
    const ui::Scope group = ui::withId(std::hash<std::string_view>()(title));
    for (std::size_t index = 0; index < list.size(); ++index) {
        const ui::Scope id = ui::withId(index);
        if (ui::button("×", "Delete it")) {
            list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
            return;
        }
        ImGui::SameLine();
        draw(index);
    }
}

} // namespace

void drawMarkList(Scene& scene) {
    Markup& markup = scene.markup;
    ui::heading("Marks");
    ui::hint("Open notes, rulers, the probe and the selection are in every screenshot and recording, and come back "
             "when that "
             "is dropped on the window.");
    drawDeletable("Notes from a picture", markup.notes, [&](std::size_t index) {
        ui::textInput("##note", "What happens here?", markup.notes[index].text, ui::room().x);
    });
    drawDeletable("Rulers", markup.rulers, [&](std::size_t index) {
        ui::wrapped(describeRuler(scene.map(), markup.rulers[index].front(), markup.rulers[index].back()));
    });
    ImGui::Spacing();
    if (ui::button("Clear all marks", "The project's notes stay", !markup.empty()))
        markup = {};
}

} // namespace tilescope
