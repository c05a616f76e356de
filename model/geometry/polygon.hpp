#pragma once

#include "model/geometry/transform.hpp"

#include <optional>
#include <span>
#include <vector>

namespace tilescope {

/// Closed implicitly, in either winding.
using Polygon = std::vector<Vec2>;

struct Edge {
    Vec2 from, to;
    /// Of length 1, pointing out of the polygon.
    Vec2 normal;
};

Polygon corners(const Rect& rect);
/// A vertical capsule whose bottom cap is centred `height` below `topCentre`; with no height, a circle.
Polygon capsule(Vec2 topCentre, double radius, double height);
Polygon ellipseIn(const Rect& box);
Polygon transformed(const Polygon& polygon, const Transform& transform);
/// The smallest convex polygon round the points, with no vertex along an edge.
Polygon convexHull(std::vector<Vec2> points);

Rect boundsOf(std::span<const Vec2> points);
/// Positive if the vertices run clockwise on screen.
double signedArea(const Polygon& polygon);
/// The edges that have a length.
std::vector<Edge> edgesOf(const Polygon& polygon);
/// Even-odd rule. Left and top edges are inside, so neighbours never both hold a point.
bool encloses(const Polygon& polygon, Vec2 point);
Vec2 nearestOnSegment(Vec2 point, Vec2 from, Vec2 to);
/// The part of `edge` inside `area`, if any. An edge along the right or bottom side belongs to the next area.
std::optional<Edge> clipEdge(const Edge& edge, const Rect& area);

/// What of the polygon's inside lies in `area`, as one outline that may run along the sides more than once.
Polygon clipPolygon(Polygon polygon, const Rect& area);

/// Under three distinct vertices, or all on one line.
bool isFlat(const Polygon& polygon);
/// Two edges cross between their ends.
bool hasCrossingEdges(const Polygon& polygon);
/// No vertex dents the outline by more than a thousandth of a pixel. Assumes that it does not cross itself.
bool isConvex(const Polygon& polygon);

} // namespace tilescope
