#pragma once

#include "app/report/sheet.hpp"
#include "model/notes/note.hpp"

namespace tilescope {

/// An open note, with a picture of its place. `number` counts from 1, and makes its anchor.
void addNote(Sheet& sheet, const Note& note, std::size_t number);

} // namespace tilescope
