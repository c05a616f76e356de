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
    void forgetMap() override { position_.reset(); }
    Then drag(const Drag& drag) override;
    void annotate(const Pen& pen, std::optional<Vec2> hovered) const override;
    Then drawDetails() override;

    void takeShapeOf(const Character& character);
    std::optional<Vec2> position() const { return position_; }
    /// Empty until it has a position.
    std::vector<Overlap> overlaps() const;

private:
    std::vector<Probe> choices() const { return probesFor(*view_.scene.project, view_.scene.map()); }
    /// Nothing for the plain box.
    std::optional<std::size_t> chosenAmong(const std::vector<Probe>& probes) const;
    Probe probe() const;
    void drawChoices();

    MapView& view_;
    Navigator& navigator_;
    /// By its unique name, which outlasts a reload.
    std::optional<std::string> shape_;
    Vec2 boxSize_{12, 20};
    std::optional<Vec2> position_;
};

} // namespace tilescope
