#pragma once

#include "model/base/text.hpp"
#include "panels/tools/tool.hpp"
#include "panels/ui/widgets.hpp"
#include "viewer/paint/palette.hpp"

#include <fmt/format.h>

namespace tilescope {

class RulerTool final : public Tool {
public:
    explicit RulerTool(const MapView& view) : view_(view) {}

    Info info() const override { return {.label = "Ruler", .chord = "R", .help = "Drag to measure"}; }
    void forgetMap() override { ends_.reset(); }

    Then drag(const Drag& drag) override {
        ends_ = {drag.from, drag.to};
        return Then::Stay;
    }

    void annotate(const Pen& pen, std::optional<Vec2> /*hovered*/) const override {
        if (!ends_)
            return pen.instruct("Drag to measure");
        const Map& map = view_.scene.map();
        const auto [from, to] = *ends_;
        const Vec2 span = Rect::spanning(from, to).size();
        pen.stroke({from, {to.x, from.y}, to}, palette::white.faded(0.45F), 1);
        pen.stroke({from, to}, palette::yellow, 2);
        const std::string world =
            map.renderScale != 1 ? fmt::format("  ·  {} world px", ui::pair(span * map.renderScale, " × ")) : "";
        pen.label(to, fmt::format("{} px  ·  {} px  ·  {} cells{}", brief(length(span)), ui::pair(span, " × "),
                                  ui::pair(span / map.cellSize, " × "), world));
    }

private:
    const MapView& view_;
    std::optional<std::pair<Vec2, Vec2>> ends_;
};

} // namespace tilescope
