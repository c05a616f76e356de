#pragma once

#include "panels/state/navigator.hpp"
#include "panels/state/notes_session.hpp"
#include "panels/state/screenshots.hpp"
#include "panels/tools/tool.hpp"

namespace tilescope {

class NoteTool final : public Tool {
public:
    NoteTool(MapView& view, Navigator& navigator, NotesSession& notes, Screenshots& screenshots)
        : view_(view), navigator_(navigator), notes_(notes), screenshots_(screenshots) {}

    Info info() const override {
        return {.label = "Note", .chord = "N", .help = "Write a note about a place", .pans = true, .hasDetails = true};
    }

    Then drag(const Drag& drag) override;
    void annotate(const Pen& pen, std::optional<Vec2> hovered) const override;
    Then drawDetails() override;

private:
    /// What a note at this point would be about: the selection if it is there, and else what is in front.
    std::optional<Item> thingAt(Vec2 point) const;

    MapView& view_;
    Navigator& navigator_;
    NotesSession& notes_;
    Screenshots& screenshots_;
    /// Whether the current note has just been made, and is to take the keyboard.
    bool isFresh_ = false;
};

} // namespace tilescope
