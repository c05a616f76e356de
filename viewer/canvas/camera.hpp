#pragma once

#include "viewer/paint/viewport.hpp"

namespace tilescope {

/// Where the window looks. Pixels are those of the canvas.
struct Camera {
    static constexpr double minZoom = 1e-7, maxZoom = 256;

    Vec2 centre{0, 0};
    /// Canvas pixels per map pixel.
    double zoom = 1;
    Size canvas{1, 1};

    /// Snapped to whole pixels, so that panning moves the picture without changing it.
    Viewport viewport() const {
        return {
            .scale = zoom, .scroll = rounded(centre * zoom - Vec2(canvas) / 2.0), .area = {0, 0, canvas.x, canvas.y}};
    }

    void pan(Vec2 pixels) { centre -= pixels / zoom; }
    /// Keeps the map point under `pixel` in place.
    void zoomAbout(Vec2 pixel, double newZoom);
    /// The zoom `steps` rungs up or down a ladder that holds the whole numbers and their reciprocals.
    double steppedZoom(int steps) const;
    /// Shows all of `area` with a margin, at a whole zoom if it is magnified, and at most at `largestZoom`.
    Camera fitting(const Rect& area, double largestZoom = maxZoom) const;
    /// The view `progress` of the way to `target`, from 0 to 1.
    Camera toward(const Camera& target, double progress) const;
};

} // namespace tilescope
