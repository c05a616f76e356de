#pragma once

#include "model/geometry/polygon.hpp"

#include <optional>

// Operations on areas, exact to 1/4096 px.
namespace tilescope {

/// The outlines of the union, holes included.
std::vector<Polygon> unite(std::span<const Polygon> polygons);

/// Whether the outline passes through itself, in the middle of two edges or at a vertex. Touching does not count.
bool crossesItself(const Polygon& polygon);
/// Under three distinct vertices, or no inside.
bool isDegenerate(const Polygon& polygon);

/// Three vertices for each triangle of the polygon's inside, as `encloses` sees it. Any polygon will do.
std::vector<Vec2> triangulate(const Polygon& polygon);

/// The shortest move that takes `mover` out of `obstacle`, or nothing if they at most touch. Either may be concave.
std::optional<Vec2> separation(const Polygon& mover, const Polygon& obstacle);

/// What is left of `strip` when it is cut right through wherever a gap lies along `axis`. Specks are left out.
std::vector<Rect> partsBetween(const Rect& strip, std::vector<Rect> gaps, int axis);

} // namespace tilescope
