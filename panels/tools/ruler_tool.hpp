#pragma once

#include "model/base/text.hpp"
#include "panels/tools/mark_list.hpp"
#include "panels/tools/tool.hpp"
#include "viewer/paint/palette.hpp"

#include <fmt/format.h>

namespace tilescope {

class RulerTool final : public Tool {
public:
    explicit RulerTool(MapView& view) : view_(view) {}

    Info info() const override {
        return {.label = "Ruler", .chord = "R", .help = "Drag to measure", .hasDetails = true};
    }

    Then drag(const Drag& drag) override {
        std::vector<Polygon>& rulers = view_.scene.markup.rulers;
        if (std::exchange(dragging_, false) && !rulers.empty())
            rulers.pop_back();
        if (drag.from != drag.to) {
            rulers.push_back({drag.from, drag.to});
            dragging_ = !drag.released;
        }
        return Then::Stay;
    }

    void annotate(const Pen& pen, std::optional<Vec2> /*hovered*/) const override {
        if (view_.scene.markup.rulers.empty())
            pen.instruct("Drag to measure");
    }

    Then drawDetails() override {
        drawMarkList(view_.scene);
        return Then::Stay;
    }

private:
    MapView& view_;
    /// The last ruler still follows the pointer.
    bool dragging_ = false;
};

} // namespace tilescope
