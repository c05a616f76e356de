#pragma once

#include "model/notes/note.hpp"

namespace tilescope {

// The text of a notes file. It is edited rather than written anew, so that the lines of the other notes stay as they
// are for git to merge, and with them any comments and keys of other tools.

constexpr int notesFormatVersion = 1;

/// Throws `Error` with the line and the cause.
std::vector<Note> parseNotes(std::string_view text);

std::string emptyNotesText();

/// One change to one note. Without `before` it is new, and without `after` it is deleted.
struct NoteEdit {
    std::optional<Note> before, after;
};

/// Changes only what the edit changes, so that it can be applied to a file that others have edited meanwhile. A note
/// that they have deleted comes back. Throws `Error` as `parseNotes` does.
std::string withEdit(std::string text, const NoteEdit& edit);

/// As it would be read from a file, which keeps colours in whole bytes.
Note asStored(const Note& note);

} // namespace tilescope
