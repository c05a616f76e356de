#pragma once

#include "model/notes/thing.hpp"
#include "model/scene/view.hpp"

namespace tilescope {

/// What a tester has written about a place on a map, and keeps until it is mended.
struct Note {
    /// As `View::map`.
    std::string map;
    /// In that map's pixels.
    Vec2 at{0, 0};
    std::string text;
    bool done = false;
    std::optional<Thing> thing;
    /// What its author saw.
    std::optional<View> view;

    /// Eight hexadecimal digits that follow from its map and place, which never change.
    std::string id() const;

    bool operator==(const Note&) const = default;
};

/// How a note stands with the project as it is now.
struct NoteStatus {
    /// Nothing if the project has no such map.
    std::optional<std::size_t> map;
    /// Its thing, if it has one and that is still there.
    std::optional<Item> item;
    /// A sentence on what has changed since it was written; empty if nothing has.
    std::string flag;

    static NoteStatus of(const Project& project, const Note& note);
};

/// The open notes on the maps that a scene shows, as marks in the scene's pixels, less those that it has as marks
/// already.
std::vector<Markup::Note> marksOf(std::span<const Note> notes, const Scene& scene);

/// The position of the note that is most like `wanted` and at its place: it may have been edited since.
std::optional<std::size_t> findNote(std::span<const Note> notes, const Note& wanted);

} // namespace tilescope
