#include "model/geometry/polygon.hpp"

#include <numbers>

namespace tilescope {
namespace {

constexpr double tolerance = 1e-3; // px

/// -1, 0 or 1 for the side of the edge's line that `point` is on.
int sideOf(const Edge& edge, Vec2 point) {
    const double distance = dot(point - edge.from, edge.normal);
    if (std::abs(distance) <= tolerance)
        return 0;
    return distance > 0 ? 1 : -1;
}

bool straddles(const Edge& line, const Edge& other) {
    return sideOf(line, other.from) * sideOf(line, other.to) < 0;
}

} // namespace

Polygon corners(const Rect& rect) {
    return {rect.min, {rect.max.x, rect.min.y}, rect.max, {rect.min.x, rect.max.y}};
}

Polygon capsule(Vec2 topCentre, double radius, double height) {
    constexpr int stepsPerCap = 24;
    Polygon outline;
    for (const double side : {-1.0, 1.0}) {
        const Vec2 centre = topCentre + Vec2{0, side > 0 ? height : 0};
        for (int step = 0; step < stepsPerCap + (height > 0 ? 1 : 0); ++step) {
            const double angle = std::numbers::pi * step / stepsPerCap;
            outline.push_back(centre + side * radius * Vec2{std::cos(angle), std::sin(angle)});
        }
    }
    return outline;
}

Polygon transformed(const Polygon& polygon, const Transform& transform) {
    Polygon result = polygon;
    for (Vec2& point : result)
        point = transform(point);
    return result;
}

Polygon convexHull(std::vector<Vec2> points) {
    constexpr double leastTurn = 1e-9;
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    Polygon hull;
    for (int half = 0; half < 2 && !points.empty(); ++half) { // Andrew's monotone chain
        const std::size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 && cross(hull.back() - hull.end()[-2], point - hull.back()) <= leastTurn)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back(); // the other half begins with it
        std::ranges::reverse(points);
    }
    return hull;
}

Rect boundsOf(std::span<const Vec2> points) {
    Rect bounds;
    for (const Vec2 point : points)
        bounds.include(point);
    return bounds;
}

double signedArea(const Polygon& polygon) {
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i)
        twice += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    return twice / 2;
}

std::vector<Edge> edgesOf(const Polygon& polygon) {
    const double winding = signedArea(polygon) < 0 ? -1 : 1;
    std::vector<Edge> edges;
    edges.reserve(polygon.size());
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 from = polygon[i];
        const Vec2 to = polygon[(i + 1) % polygon.size()];
        if (from != to)
            edges.push_back({from, to, winding * unit({to.y - from.y, from.x - to.x})});
    }
    return edges;
}

bool encloses(const Polygon& polygon, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i];
        const Vec2 b = polygon[(i + 1) % polygon.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return inside;
}

Vec2 nearestOnSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const double squared = dot(along, along);
    return squared > 0 ? from + along * std::clamp(dot(point - from, along) / squared, 0.0, 1.0) : from;
}

std::optional<Edge> clipEdge(const Edge& edge, const Rect& area) {
    const Vec2 along = edge.to - edge.from;
    double first = 0;
    double last = 1;
    for (const int axis : {0, 1}) {
        if (along[axis] == 0 && (edge.from[axis] < area.min[axis] || edge.from[axis] >= area.max[axis]))
            return std::nullopt;
        if (along[axis] != 0) {
            const auto [enter, leave] = std::minmax(
                {(area.min[axis] - edge.from[axis]) / along[axis], (area.max[axis] - edge.from[axis]) / along[axis]});
            first = std::max(first, enter);
            last = std::min(last, leave);
        }
    }
    return first < last ? std::optional(Edge{edge.from + along * first, edge.from + along * last, edge.normal})
                        : std::nullopt;
}

Polygon clipPolygon(Polygon polygon, const Rect& area) {
    const auto keepSide = [&](int axis, double limit, double inward) {
        Polygon kept;
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Vec2 from = polygon[i];
            const Vec2 to = polygon[(i + 1) % polygon.size()];
            const bool inside = (from[axis] - limit) * inward >= 0;
            if (inside)
                kept.push_back(from);
            if (inside != ((to[axis] - limit) * inward >= 0)) {
                kept.push_back(from + (to - from) * ((limit - from[axis]) / (to[axis] - from[axis])));
                kept.back()[axis] = limit;
            }
        }
        polygon = std::move(kept);
    };
    for (const int axis : {0, 1}) {
        keepSide(axis, area.min[axis], 1);
        keepSide(axis, area.max[axis], -1);
    }
    return polygon;
}

bool isFlat(const Polygon& polygon) {
    const std::vector<Edge> edges = edgesOf(polygon);
    if (edges.size() < 3)
        return true;
    const Edge& longest = *std::ranges::max_element(edges, {}, [](const Edge& e) { return length(e.to - e.from); });
    return std::ranges::all_of(polygon, [&](Vec2 point) { return sideOf(longest, point) == 0; });
}

bool hasCrossingEdges(const Polygon& polygon) {
    const auto left = [](const Edge& edge) { return std::min(edge.from.x, edge.to.x); };
    std::vector<Edge> edges = edgesOf(polygon);
    std::ranges::sort(edges, {}, left);
    for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
        const double right = std::max(edge->from.x, edge->to.x);
        for (auto other = edge + 1; other != edges.end() && left(*other) <= right; ++other)
            if (straddles(*edge, *other) && straddles(*other, *edge))
                return true;
    }
    return false;
}

bool isConvex(const Polygon& polygon) {
    const std::vector<Edge> edges = edgesOf(polygon);
    for (std::size_t i = 0; i < edges.size(); ++i)
        if (sideOf(edges[i], edges[(i + 1) % edges.size()].to) > 0)
            return false;
    return true;
}

Polygon ellipseIn(const Rect& box) {
    return transformed(capsule({0.5, 0.5}, 0.5, 0), Transform::translation(box.min) * Transform::scaling(box.size()));
}

} // namespace tilescope
