#pragma once

#include "model/inspect/description.hpp"
#include "model/inspect/pick.hpp"
#include "panels/state/navigator.hpp"
#include "panels/state/open_document.hpp"
#include "panels/tools/hits.hpp"
#include "panels/tools/tool.hpp"
#include "panels/ui/preview.hpp"
#include "viewer/paint/palette.hpp"

namespace tilescope {

class SelectTool final : public Tool {
public:
    SelectTool(const OpenDocument& document, const MapView& view, Navigator& navigator)
        : document_(document), view_(view), navigator_(navigator) {}

    Info info() const override {
        return {.label = "Select",
                .chord = "V",
                .help = "Click to select, again for what lies beneath; drag to pan",
                .pans = true};
    }

    Then drag(const Drag& drag) override {
        if (!drag.clicked)
            return Then::Stay;
        if (const auto arrow = arrowAt(drag.exact))
            follow(*arrow);
        else if (const auto hit = nextBeneath(hitsAt(view_, drag.exact), navigator_.selection.item()))
            navigator_.select(*hit);
        else
            navigator_.selection.clear();
        return Then::Stay;
    }

    void annotate(const Pen& pen, std::optional<Vec2> hovered) const override {
        if (const auto arrow = hovered ? arrowAt(*hovered) : std::nullopt) {
            pen.stroke({arrow->tail, arrow->head}, palette::white, 1.5);
            pen.instruct("Click to go to " + describe(document_.project(), destinationOf(*arrow)).name);
        } else if (const std::vector<Item> hits = hovered ? hitsAt(view_, *hovered) : std::vector<Item>{};
                   !hits.empty() && !navigator_.selection.is(hits.front())) {
            pen.outline(hits.front(), palette::white.faded(0.8F), 1);
        }
    }

private:
    std::optional<RefArrows::Arrow> arrowAt(Vec2 point) const {
        if (!view_.scene.shows(Overlay::Points))
            return std::nullopt;
        return document_.renderer().refArrows().at(document_.painter(), ui::viewportOf(view_.camera()), view_.scene,
                                                   point);
    }

    /// From its far end, an arrow leads back.
    const Item& destinationOf(const RefArrows::Arrow& arrow) const {
        return navigator_.selection.is(arrow.there) ? arrow.here : arrow.there;
    }

    void follow(const RefArrows::Arrow& arrow) {
        const Item& destination = destinationOf(arrow);
        if (destination == arrow.there)
            navigator_.selection.select({arrow.here}); // so that going back returns to it
        navigator_.reveal(destination);
    }

    const OpenDocument& document_;
    const MapView& view_;
    Navigator& navigator_;
};

} // namespace tilescope
