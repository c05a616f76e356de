#pragma once

#include "panels/tools/pen.hpp"

namespace tilescope {

/// What the left button does on the map. The top bar, the keys, the map and the Inspector know tools only as this.
class Tool {
public:
    struct Info {
        /// Of its button. Null if only some action chooses it.
        const char* label = nullptr;
        /// As `ActionInfo::chord`.
        const char* chord = "";
        const char* help = "";
        /// Whether a drag pans the map.
        bool pans = false;
        /// Whether it fills the Inspector, in place of the selection.
        bool hasDetails = false;
    };

    /// The left button while it is down, in map pixels.
    struct Drag {
        /// These snap to whole pixels unless Shift is held.
        Vec2 from, to;
        Vec2 exact;
        bool released = false;
        /// Released where it was pressed.
        bool clicked = false;
    };

    enum class Then { Stay, Leave };

    virtual ~Tool() = default;
    virtual Info info() const = 0;
    virtual void activate() {}
    /// Another map has come up.
    virtual void forgetMap() {}
    /// Returns whether the tool has a use of its own for a key, which then is no shortcut.
    virtual bool press(std::string_view /*chord*/) { return false; }
    /// The left button goes down. Returns whether the tool has something within `reach` of there, to drag.
    virtual bool grab(Vec2 /*point*/, double /*reach*/) { return false; }
    virtual Then drag(const Drag& drag) = 0;
    /// `hovered` is the point under a pointer that is over the map and not dragging.
    virtual void annotate(const Pen& pen, std::optional<Vec2> hovered) const = 0;
    virtual Then drawDetails() { return Then::Stay; }
};

} // namespace tilescope
