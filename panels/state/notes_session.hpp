#pragma once

#include "model/notes/notes_file.hpp"
#include "panels/state/notices.hpp"
#include "panels/state/open_document.hpp"

namespace tilescope {

/// The project's notes, and the user's changes to them. Those show at once, and reach the file only through `save`.
class NotesSession {
public:
    NotesSession(OpenDocument& document, Notices& notices) : document_(document), notices_(notices) {}

    /// For another project.
    void open();
    /// For a reload. Changes that are not saved are made again to the file as it now is.
    void follow();

    /// In the order of the file.
    const std::vector<Note>& all() const { return *document_.notes(); }
    const NoteStatus& statusOf(std::size_t note) const { return statuses_.at(note); }
    std::size_t openCount() const { return std::ranges::count(all(), false, &Note::done); }
    /// Why the file cannot be read; empty if it can, or there is none.
    const std::string& problem() const { return problem_; }

    /// The one that is being read or edited.
    std::optional<std::size_t> current() const { return current_ ? findNote(all(), *current_) : std::nullopt; }
    void choose(std::size_t note) { current_ = all().at(note); }

    /// It becomes the current one. If that was new and is still empty, this takes its place.
    void add(const Note& note);
    void change(std::size_t note, const Note& changed);
    void remove(std::size_t note);

    /// How many notes differ from the file.
    std::size_t unsavedCount() const { return edits_.size(); }
    void dropChanges();
    /// Makes the changes to the file as it is now, whole or not at all, and tells which in a notice. A file that does
    /// not parse is left alone.
    void save();

private:
    /// Throws `Error` with the file and the cause, for one that does not parse too.
    std::string readText() const;
    std::string withEdits(std::string text) const;
    void edit(NoteEdit change);
    void apply();

    OpenDocument& document_;
    Notices& notices_;
    /// The file's text when it was last in order.
    std::string saved_;
    std::string problem_;
    /// At most one for each note.
    std::vector<NoteEdit> edits_;
    std::vector<NoteStatus> statuses_;
    std::optional<Note> current_;
};

} // namespace tilescope
