#include "app/report/notes_section.hpp"

#include "model/base/text.hpp"
#include "viewer/output/screenshot.hpp"

namespace tilescope {

void addNote(Sheet& sheet, const Note& note, std::size_t before) {
    constexpr std::size_t mostPictures = 200;
    constexpr double cellsAcross = 13;
    constexpr Vec2 picture{640, 280};

    const NoteStatus status = NoteStatus::of(sheet.project, note);
    sheet.html.add(
        R"(<article class="remark" id="note-{0}"><p class="dim">Map {1} at {2}, {3}{4}<a class="anchor" href="#note-{0}">Link</a></p>)",
        note.id(), note.map, brief(note.at.x), brief(note.at.y), note.thing ? " · " + note.thing->title() : "");
    for (const std::string_view line : split(note.text, '\n'))
        sheet.html.add("<p>{}</p>", line);
    if (!status.flag.empty())
        sheet.html.add(R"(<p class="tone warning">{}</p>)", status.flag);
    if (status.map && before < mostPictures) {
        View view = sheet.viewAround({*status.map, note.at}, {Overlay::Placeholders}, cellsAcross, picture);
        if (note.view) { // what its author had on, and measured
            const Scene seen = resolveView(sheet.project, *note.view, UnknownNames::Skip);
            view.presentation.overlays = seen.presentation.overlays;
            view.presentation.overlays.set(Overlay::Notes, false);
            view.presentation.moment = seen.presentation.moment;
            view.markup.rulers = seen.markup.rulers;
        }
        view.markup.notes = {{note.at}};
        sheet.addFigure(composeView(sheet.renderer, view), "As it is now");
    }
    sheet.html.add("</article>");
}

} // namespace tilescope
