#pragma once

#include "panels/state/map_view.hpp"

namespace tilescope {

/// Draws over the map what a screenshot leaves out. Points are in map pixels.
class Pen {
public:
    explicit Pen(const MapView& view)
        : scene_(view.scene), viewport_(view.camera().viewport()), area_(view.canvasArea) {}

    /// With a dark edge, so that it shows on any art.
    void stroke(const Polygon& outline, Color color, double width) const;
    void outline(const Item& item, Color color, double width) const;
    /// Of one size at any zoom.
    void ring(Vec2 point, Color color) const;
    /// Something to drag, of one size at any zoom, with a word beside it.
    void handle(Vec2 point, std::string_view label) const;
    /// At the bottom of the panel.
    void instruct(std::string_view text) const;

private:
    Vec2 toWindow(Vec2 point) const;

    const Scene& scene_;
    Viewport viewport_;
    Rect area_;
};

/// Text on a dark plate, at a position in the window.
void drawPlate(Vec2 corner, std::string_view text);

} // namespace tilescope
