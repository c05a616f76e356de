#pragma once

#include "model/geometry/polygon.hpp"

#include <string>

namespace tilescope {

/// What a user has put on a map to make a point. It is part of a view, and so of every picture. In map pixels.
struct Markup {
    struct Note {
        /// Where its arrow points.
        Vec2 at{0, 0};
        std::string text;
        bool operator==(const Note&) const = default;
    };

    std::vector<Note> notes;
    /// Each has its two ends.
    std::vector<Polygon> rulers;
    /// Of what was selected.
    std::vector<Polygon> outlines;
    /// The probe's feet.
    std::optional<Vec2> probe;
    /// The probe's shape, by name; or else a box of this size; or else the shape of whom the map is viewed as.
    std::optional<std::string> probeShape;
    std::optional<Vec2> probeSize;

    bool empty() const { return notes.empty() && rulers.empty() && outlines.empty() && !probe; }
    void move(Vec2 by) {
        for (Note& note : notes)
            note.at += by;
        for (std::vector<Polygon>* lines : {&rulers, &outlines})
            for (Polygon& line : *lines)
                line = transformed(line, Transform::translation(by));
        if (probe)
            *probe += by;
    }
    bool operator==(const Markup&) const = default;
};

} // namespace tilescope
