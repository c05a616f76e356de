#pragma once

#include "panels/tools/mark_list.hpp"
#include "panels/tools/tool.hpp"

namespace tilescope {

class NoteTool final : public Tool {
public:
    explicit NoteTool(MapView& view) : view_(view) {}

    Info info() const override {
        return {.label = "Note",
                .chord = "N",
                .help = "Point at something in screenshots",
                .pans = true,
                .hasDetails = true};
    }

    Then drag(const Drag& drag) override {
        if (drag.clicked) {
            view_.scene.markup.notes.push_back({drag.to});
            fresh_ = view_.scene.markup.notes.size() - 1;
        }
        return Then::Stay;
    }

    void annotate(const Pen& pen, std::optional<Vec2> /*hovered*/) const override {
        pen.instruct("Click on what a note is about, and type");
    }

    Then drawDetails() override {
        drawMarkList(view_.scene, std::exchange(fresh_, std::nullopt));
        return Then::Stay;
    }

private:
    MapView& view_;
    std::optional<std::size_t> fresh_;
};

} // namespace tilescope
