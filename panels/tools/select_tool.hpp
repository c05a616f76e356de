#pragma once

#include "model/inspect/pick.hpp"
#include "panels/state/navigator.hpp"
#include "panels/tools/tool.hpp"
#include "panels/ui/preview.hpp"
#include "viewer/paint/palette.hpp"

namespace tilescope {

class SelectTool final : public Tool {
public:
    SelectTool(const MapView& view, Navigator& navigator) : view_(view), navigator_(navigator) {}

    Info info() const override {
        return {.label = "Select",
                .chord = "V",
                .help = "Click to select, again for what lies beneath; drag to pan",
                .pans = true};
    }

    Then drag(const Drag& drag) override {
        if (!drag.clicked)
            return Then::Stay;
        if (const auto hit = nextBeneath(hitsAt(drag.exact), navigator_.selection.item()))
            navigator_.select(*hit);
        else
            navigator_.selection.clear();
        return Then::Stay;
    }

    void annotate(const Pen& pen, std::optional<Vec2> hovered) const override {
        if (const std::vector<Item> hits = hovered ? hitsAt(*hovered) : std::vector<Item>{};
            !hits.empty() && !navigator_.selection.is(hits.front()))
            pen.outline(hits.front(), palette::white.faded(0.8F), 1);
    }

private:
    std::vector<Item> hitsAt(Vec2 point) const {
        constexpr double reachUnits = 7; // of points and paths
        return pickVisible(view_.scene, point, ui::viewportOf(view_.camera()).units(reachUnits));
    }

    const MapView& view_;
    Navigator& navigator_;
};

} // namespace tilescope
