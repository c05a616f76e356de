#pragma once

#include "model/geometry/transform.hpp"

namespace tilescope {

/// How the map lies on a render target. All of this is in doubles, and only pixels of the target reach the GPU, so a
/// level is as exact a million cells out as at the origin.
struct Viewport {
    /// The map point at the corner of the whole picture.
    Vec2 origin{0, 0};
    /// Target pixels per map pixel.
    double scale = 1;
    /// Where the target lies in the whole picture, in whole pixels. Changing it moves pixels and alters none.
    Vec2 scroll{0, 0};
    /// The part of the target to draw.
    PixelRect area;
    /// Target pixels per unit of line width and text size.
    double uiScale = 1;

    Vec2 toTarget(Vec2 point) const { return (point - origin) * scale - scroll; }
    Vec2 toMap(Vec2 pixel) const { return (pixel + scroll) / scale + origin; }
    /// The map pixels that a length in interface units covers.
    double units(double length) const { return length * uiScale / scale; }
    /// What shows in the area, and `margin` interface units around it.
    Rect visible(double margin = 0) const {
        return Rect{toMap(area.rect().min), toMap(area.rect().max)}.grown(units(margin));
    }
};

} // namespace tilescope
