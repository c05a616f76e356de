#pragma once

#include "panels/state/screenshots.hpp"
#include "panels/tools/tool.hpp"
#include "viewer/paint/palette.hpp"

namespace tilescope {

/// Drags the region of a screenshot, and then brings up the dialog.
class RegionTool final : public Tool {
public:
    explicit RegionTool(Screenshots& screenshots) : screenshots_(screenshots) {}

    Info info() const override { return {}; }
    void forgetMap() override { screenshots_.region.reset(); }

    Then drag(const Drag& drag) override {
        const Rect region = Rect::spanning(drag.from, drag.to).wholePixels();
        screenshots_.region = region;
        if (!drag.released || std::min(region.size().x, region.size().y) <= 0)
            return Then::Stay;
        screenshots_.choices.area = ScreenshotChoices::Area::Region;
        screenshots_.choosing = true;
        return Then::Leave;
    }

    void annotate(const Pen& pen, std::optional<Vec2> /*hovered*/) const override {
        if (screenshots_.region)
            pen.stroke(corners(*screenshots_.region), palette::yellow, 1.5);
        pen.instruct("Drag the region to save; Esc cancels");
    }

private:
    Screenshots& screenshots_;
};

} // namespace tilescope
