#pragma once

#include "model/collision/probe.hpp"
#include "panels/state/navigator.hpp"
#include "panels/tools/tool.hpp"

namespace tilescope {

/// Drags a shape over the colliders, and tells what it overlaps.
class ProbeTool final : public Tool {
public:
    ProbeTool(MapView& view, Navigator& navigator) : view_(view), navigator_(navigator) {}

    Info info() const override {
        return {.label = "Probe", .chord = "P", .help = "Drag a shape over the colliders", .hasDetails = true};
    }
    void activate() override { view_.show(Overlay::Colliders); }
    Then drag(const Drag& drag) override;
    void annotate(const Pen& pen, std::optional<Vec2> hovered) const override;
    Then drawDetails() override;

    void takeShapeOf(const Character& character);
    /// Of its centre.
    std::optional<Vec2> position() const;
    /// Empty until it has a position.
    std::vector<Overlap> overlaps() const;

private:
    std::vector<Probe> choices() const { return probesFor(*view_.scene.project, view_.scene.map()); }
    Markup& markup() const { return view_.scene.markup; }
    Probe probe() const { return probeOf(view_.scene); }
    void drawChoices();

    MapView& view_;
    Navigator& navigator_;
};

} // namespace tilescope
