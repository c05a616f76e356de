#pragma once

#include "model/project/figure.hpp"
#include "viewer/paint/font.hpp"
#include "viewer/paint/painter.hpp"

#include <map>

namespace tilescope {

/// Draws the text that is part of a map, and keeps the pictures that it makes of it. The figures must outlive it, and
/// the painter must forget them before it goes.
class Letterer {
public:
    /// `place` takes the figure's box to the map.
    void draw(Painter& painter, const Figure& figure, const Transform& place, Ink ink);

private:
    /// White, with `density` pixels to one of the map.
    Image pictureOf(const Figure& figure, double density);

    Font font_;
    std::map<std::pair<const Figure*, double>, Image> pictures_;
};

} // namespace tilescope
