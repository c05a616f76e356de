#pragma once

#include "panels/state/notes_session.hpp"

namespace tilescope {

/// A field in which the text of a note is typed, with all of that below it once it no longer fits.
void drawNoteText(NotesSession& notes, std::size_t position);

} // namespace tilescope
