#include "panels/state/notes_session.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/files/output_file.hpp"

#include <fmt/core.h>

namespace tilescope {

void NotesSession::open() {
    saved_ = emptyNotesText();
    edits_.clear();
    current_.reset();
    follow();
}

void NotesSession::follow() {
    try {
        saved_ = document_.loaded().sideFiles.notes.kind == FileChoice::Kind::None ? emptyNotesText() : readText();
        problem_.clear();
    } catch (const Error& error) {
        problem_ = error.what();
    }
    statuses_.clear(); // they are about the project before
    apply();
}

std::string NotesSession::readText() const {
    const SideFile& file = document_.loaded().notesPlace;
    if (!file.inArchive && !disk::exists(file.path))
        return emptyNotesText();
    std::string text = file.read(document_.project());
    try {
        parseNotes(text);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", toText(file.path), error.what()));
    }
    return text;
}

std::string NotesSession::withEdits(std::string text) const {
    for (const NoteEdit& change : edits_)
        text = withEdit(std::move(text), change);
    return text;
}

void NotesSession::apply() {
    auto notes = std::make_shared<const std::vector<Note>>(parseNotes(withEdits(saved_)));
    std::vector<NoteStatus> statuses;
    for (const Note& note : *notes) {
        // Seeking every thing again for each letter that is typed would make the typing lag.
        const auto known = statuses_.empty() ? std::nullopt : findNote(all(), note);
        statuses.push_back(known && all()[*known].thing == note.thing ? statuses_[*known]
                                                                      : NoteStatus::of(document_.project(), note));
    }
    statuses_ = std::move(statuses);
    document_.setNotes(std::move(notes));
}

void NotesSession::edit(NoteEdit change) {
    if (change.after)
        change.after = asStored(*change.after);
    if (!change.before || (current() && all()[*current()] == change.before))
        current_ = change.after;

    const auto earlier = change.before ? indexOf(edits_, &NoteEdit::after, change.before) : std::nullopt;
    if (earlier)
        edits_[*earlier].after = std::move(change.after);
    else
        edits_.push_back(std::move(change));
    std::erase_if(edits_, [](const NoteEdit& one) { return one.before == one.after; });
    apply();
}

void NotesSession::add(const Note& note) {
    const auto isBlankAndNew = [&](const NoteEdit& change) {
        return !change.before && change.after == current_ && current_->text.empty();
    };
    std::erase_if(edits_, isBlankAndNew);
    edit({std::nullopt, note});
}

void NotesSession::change(std::size_t note, const Note& changed) {
    edit({all().at(note), changed});
}

void NotesSession::remove(std::size_t note) {
    edit({all().at(note), std::nullopt});
}

void NotesSession::dropChanges() {
    edits_.clear();
    apply();
}

void NotesSession::save() {
    const Document& loaded = document_.loaded();
    try {
        if (loaded.sideFiles.notes.kind == FileChoice::Kind::None)
            throw Error("the project was opened with --notes none");
        if (loaded.notesPlace.inArchive)
            throw Error("they are inside the archive, which is never written to; unpack it, and open the folder");
        std::string text = withEdits(readText());
        writeFile(loaded.notesPlace.path, text);
        saved_ = std::move(text);
        problem_.clear();
        dropChanges();
        notices_.show(Notice::saved(loaded.notesPlace.path));
    } catch (const Error& error) {
        notices_.show({Severity::Error, fmt::format("The notes were not saved: {}", error.what())});
    }
}

} // namespace tilescope
