#pragma once

#include "model/scene/scene.hpp"
#include "viewer/paint/painter.hpp"

namespace tilescope {

struct Label {
    /// In map pixels.
    Rect plate;
    std::string text;
    Color color;
};

/// The names that show in the painter's viewport. No two overlap, and which of them give way does not depend on how a
/// picture is cut into parts.
std::vector<Label> placeLabels(Painter& painter, const Scene& scene);

/// Text on a dark plate, with its top-left corner at `corner`.
void drawLabel(Painter& painter, Vec2 corner, std::string_view text, Color color);
void drawLabels(Painter& painter, const Scene& scene);

} // namespace tilescope
