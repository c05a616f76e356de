#include "model/notes/notes_file.hpp"

#include "model/base/limits.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/json/commented_json.hpp"
#include "model/scene/view_options.hpp"
#include "model/walk/walk_fields.hpp"

#include <fmt/core.h>

namespace tilescope {

namespace {

Entry required(const Entry& object, std::string_view key) {
    if (auto member = object[key])
        return std::move(*member);
    object.fail(fmt::format("{} has no \"{}\"", object.name(), key));
}

Thing readThing(const Entry& entry) {
    Thing thing{required(entry, "kind").text(), required(entry, "name").text()};
    if (const auto id = entry["id"])
        thing.id = id->text();
    if (const auto aspects = entry["was"])
        for (const auto& [name, hash] : aspects->members())
            thing.aspects[name] = hash.text();
    return thing;
}

Note readNote(const Entry& entry) {
    if (!entry.json().is_object())
        entry.refuse("an object");
    Note note{required(entry, "map").text(), required(entry, "at").pair(-limits::number, limits::number)};
    if (const auto text = entry["text"]) {
        if (!text->json().is_string())
            text->refuse("text in quotes");
        note.text = text->text();
    }
    if (const auto done = entry["done"])
        note.done = done->flag();
    if (const auto thing = entry["thing"])
        note.thing = readThing(*thing);
    if (const auto view = entry["view"])
        view->blame([&] { note.view = parseView(compactText(view->json())); });
    return note;
}

std::string thingText(const std::optional<Thing>& thing) {
    if (!thing)
        return "null";
    TypedJson json{{"kind", thing->kind}, {"name", thing->name}};
    if (!thing->id.empty())
        json["id"] = thing->id;
    json["was"] = thing->aspects;
    return compactText(json);
}

/// The members that can be edited, as JSON.
struct EditableMembers {
    std::string thing, done, text, view;

    explicit EditableMembers(const Note& note)
        : thing(thingText(note.thing)), done(compactText(note.done)), text(compactText(note.text)),
          view(note.view ? serialize(*note.view) : "null") {}
};

/// Git merges changes unless their lines touch, so the tick and the text are on the middle one of three. The id keeps
/// that line from being like another note's, to which git could otherwise apply a tick.
std::string noteText(const Note& note, std::string_view newline) {
    const EditableMembers members(note);
    const std::array lines{fmt::format(R"("map": {}, "at": {}, "thing": {})", compactText(note.map),
                                       compactText(plainJson(note.at)), members.thing),
                           fmt::format(R"("id": "{}", "done": {}, "text": {})", note.id(), members.done, members.text),
                           fmt::format(R"("view": {})", members.view)};
    return "{" + join(lines, fmt::format(",{}     ", newline)) + "}";
}

/// By map and place, so that different people add to different parts of the file. Never last, since the note before it
/// would then gain a comma.
std::string withNoteAdded(std::string text, std::span<const Note> notes, const Note& note) {
    const std::string added = noteText(note, newlineOf(text));
    if (notes.empty())
        return withElement(std::move(text), "/notes", added);
    const auto order = [](const Note& one) { return std::tie(one.map, one.at.x, one.at.y); };
    const std::size_t next =
        indexWhere(notes, [&](const Note& other) { return order(note) < order(other); }).value_or(notes.size() - 1);
    return withElementBefore(std::move(text), fmt::format("/notes/{}", next), added);
}

} // namespace

std::vector<Note> parseNotes(std::string_view text) {
    std::vector<Note> notes;
    readEntries(plainJsonOf(text), [&](const Entry& root) {
        root.requireVersion(notesFormatVersion);
        notes = required(root, "notes").list(readNote);
    });
    return notes;
}

std::string emptyNotesText() {
    return fmt::format("{{\n  \"version\": {},\n  \"notes\": [\n  ]\n}}\n", notesFormatVersion);
}

std::string withEdit(std::string text, const NoteEdit& edit) {
    const std::vector<Note> notes = parseNotes(text);
    const auto position = edit.before ? findNote(notes, *edit.before) : std::nullopt;
    if (!position)
        return edit.after ? withNoteAdded(std::move(text), notes, *edit.after) : text;

    const std::string pointer = fmt::format("/notes/{}", *position);
    if (!edit.after) // a note at the same place with other words is not the one that the user meant to lose
        return notes[*position].text == edit.before->text ? withoutValue(std::move(text), pointer) : text;
    const EditableMembers before(*edit.before);
    const EditableMembers after(*edit.after);
    for (const auto& [key, member] : {std::pair{"/thing", &EditableMembers::thing},
                                      {"/done", &EditableMembers::done},
                                      {"/text", &EditableMembers::text},
                                      {"/view", &EditableMembers::view}})
        if (before.*member != after.*member)
            text = withValue(std::move(text), fmt::format("{}{}", pointer, key), after.*member);
    return text;
}

Note asStored(const Note& note) {
    return parseNotes(withEdit(emptyNotesText(), {std::nullopt, note})).front();
}

} // namespace tilescope
