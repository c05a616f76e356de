#pragma once

#include "app/report/sheet.hpp"
#include "model/notes/note.hpp"

namespace tilescope {

/// An open note, with a picture of its place unless very many have come `before` it.
void addNote(Sheet& sheet, const Note& note, std::size_t before);

} // namespace tilescope
