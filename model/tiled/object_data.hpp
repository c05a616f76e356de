#pragma once

#include "model/geometry/transform.hpp"
#include "model/json/field.hpp"
#include "model/project/figure.hpp"
#include "model/tiled/gid.hpp"

#include <optional>
#include <string>

namespace tilescope::tiled {

/// What the file says of an object, on a map, in a template or among a tile's collision shapes.
struct ObjectData {
    std::string name;
    std::string className;
    Vec2 position{0, 0}, size{0, 0};
    /// Degrees, clockwise about the position.
    double rotation = 0;
    double opacity = 1;
    bool visible = true;
    FigureKind kind = FigureKind::Rectangle;
    Polygon vertices;
    std::optional<Lettering> lettering;
    Gid gid;

    /// From its position, before any projection or turn, in the form that `Figure::outline` has.
    Polygon outline() const;
};

/// Lays what `object` says over what its template does.
ObjectData readObjectData(const Field& object, ObjectData inherited = {});

/// From the units in which objects are stored on an isometric grid to pixels.
Transform isometricProjection(Vec2 cellSize, int rows);

} // namespace tilescope::tiled
