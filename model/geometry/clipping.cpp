#include "model/geometry/clipping.hpp"

#include <clipper.hpp>

#include <array>

namespace tilescope {
namespace {

namespace clipper = ClipperLib;

constexpr double unitsPerPixel = 4096;

/// Clipper works in integers, so coordinates are taken from an origin nearby.
clipper::Path toPath(const Polygon& polygon, Vec2 origin) {
    const auto units = [](double pixels) { return std::llround(std::clamp(pixels, -1e13, 1e13) * unitsPerPixel); };
    clipper::Path path;
    for (const Vec2 point : polygon)
        path.emplace_back(units(point.x - origin.x), units(point.y - origin.y));
    return path;
}

std::vector<Polygon> toPolygons(const clipper::Paths& paths, Vec2 origin) {
    std::vector<Polygon> polygons;
    for (const clipper::Path& path : paths) {
        Polygon& polygon = polygons.emplace_back();
        for (const clipper::IntPoint& point : path)
            polygon.push_back(origin + Vec2{point.X, point.Y} / unitsPerPixel);
    }
    return polygons;
}

/// Cuts the inside into trapezoids between the heights of the vertices. No two edges may cross.
std::vector<Vec2> sliceIntoTriangles(std::span<const Polygon> outlines) {
    std::vector<Edge> edges;
    std::vector<double> heights;
    for (const Polygon& outline : outlines) {
        for (const Edge& edge : edgesOf(outline)) {
            heights.push_back(edge.from.y);
            if (edge.from.y != edge.to.y)
                edges.push_back(edge.from.y < edge.to.y ? edge : Edge{edge.to, edge.from, edge.normal});
        }
    }
    std::ranges::sort(heights);
    heights.erase(std::ranges::unique(heights).begin(), heights.end());
    std::ranges::sort(edges, {}, [](const Edge& edge) { return edge.from.y; });

    const auto at = [](const Edge& edge, double y) {
        return Vec2{edge.from.x + (edge.to.x - edge.from.x) * (y - edge.from.y) / (edge.to.y - edge.from.y), y};
    };
    std::vector<Vec2> triangles;
    std::vector<Edge> open;
    auto next = edges.begin();
    for (std::size_t slice = 1; slice < heights.size(); ++slice) {
        const double top = heights[slice - 1];
        const double bottom = heights[slice];
        std::erase_if(open, [&](const Edge& edge) { return edge.to.y <= top; });
        for (; next != edges.end() && next->from.y <= top; ++next)
            open.push_back(*next);
        std::ranges::sort(open, {}, [&](const Edge& edge) { return at(edge, (top + bottom) / 2).x; });
        for (std::size_t i = 0; i + 1 < open.size(); i += 2) {
            const Edge& left = open[i];
            const Edge& right = open[i + 1];
            triangles.insert(triangles.end(), {at(left, top), at(right, top), at(right, bottom), at(left, top),
                                               at(right, bottom), at(left, bottom)});
        }
    }
    return triangles;
}

/// Clipping and slicing cost the square of the vertices, so a long outline is cut up first: into the two sides of a
/// straight cut that shares the vertices out well, if there is one.
std::optional<std::array<Polygon, 2>> halvesOf(const Polygon& polygon) {
    constexpr std::size_t fewVertices = 64;
    if (polygon.size() <= fewVertices)
        return std::nullopt;
    std::optional<std::array<Polygon, 2>> best;
    std::size_t fewest = polygon.size() * 3 / 4;
    for (const int axis : {0, 1}) {
        Polygon sorted = polygon;
        const auto median = sorted.begin() + std::ssize(sorted) / 2;
        std::ranges::nth_element(sorted, median, {}, [axis](Vec2 point) { return point[axis]; });
        std::array sides{Rect::everywhere(), Rect::everywhere()};
        sides[0].max[axis] = sides[1].min[axis] = std::round((*median)[axis] * unitsPerPixel) / unitsPerPixel;
        std::array halves{clipPolygon(polygon, sides[0]), clipPolygon(polygon, sides[1])};
        if (const std::size_t most = std::max(halves[0].size(), halves[1].size()); most < fewest) {
            fewest = most;
            best = std::move(halves);
        }
    }
    return best;
}

std::vector<Vec2> triangulateAny(const Polygon& polygon) {
    const auto halves = halvesOf(polygon);
    if (!halves)
        return sliceIntoTriangles(unite({&polygon, 1}));
    std::vector<Vec2> triangles = triangulateAny(halves->front());
    std::ranges::copy(triangulateAny(halves->back()), std::back_inserter(triangles));
    return triangles;
}

/// Of all that the outline winds round, however often.
double coveredArea(const Polygon& polygon) {
    if (const auto halves = halvesOf(polygon))
        return coveredArea(halves->front()) + coveredArea(halves->back());
    clipper::Paths covered;
    clipper::SimplifyPolygon(toPath(polygon, floored(polygon.front())), covered, clipper::pftNonZero);
    double area = 0;
    for (const clipper::Path& outline : covered)
        area += clipper::Area(outline) / (unitsPerPixel * unitsPerPixel);
    return std::abs(area);
}

} // namespace

std::vector<Polygon> unite(std::span<const Polygon> polygons) {
    Rect bounds;
    for (const Polygon& polygon : polygons)
        bounds.include(boundsOf(polygon));
    if (bounds.empty())
        return {};
    const Vec2 origin = floored(bounds.min);
    clipper::Clipper merger;
    for (const Polygon& polygon : polygons) {
        clipper::Paths simple; // wound alike, so that overlaps add up
        clipper::SimplifyPolygon(toPath(polygon, origin), simple, clipper::pftEvenOdd);
        merger.AddPaths(simple, clipper::ptSubject, true);
    }
    clipper::Paths merged;
    merger.Execute(clipper::ctUnion, merged, clipper::pftNonZero);
    return toPolygons(merged, origin);
}

bool crossesItself(const Polygon& polygon) {
    if (hasCrossingEdges(polygon))
        return true;
    if (isConvex(polygon))
        return false;
    // Past a crossing the outline winds the other way, or twice, so its signed area is not the area that it covers.
    double perimeter = 0;
    for (const Edge& edge : edgesOf(polygon))
        perimeter += length(edge.to - edge.from);
    return std::abs(coveredArea(polygon) - std::abs(signedArea(polygon))) > 4 * perimeter / unitsPerPixel;
}

bool isDegenerate(const Polygon& polygon) {
    return isFlat(polygon) ||
           (signedArea(polygon) == 0 && !crossesItself(polygon)); // an outline that retraces its steps
}

std::vector<Vec2> triangulate(const Polygon& polygon) {
    if (hasCrossingEdges(polygon) || !isConvex(polygon))
        return triangulateAny(polygon);
    std::vector<Vec2> fan;
    for (std::size_t i = 2; i < polygon.size(); ++i)
        fan.insert(fan.end(), {polygon[0], polygon[i - 1], polygon[i]});
    return fan;
}

std::optional<Vec2> separation(const Polygon& mover, const Polygon& obstacle) {
    if (mover.size() < 3 || obstacle.size() < 3)
        return std::nullopt;
    // The moves after which the two overlap form their Minkowski difference: what each pair of edges sweeps, and
    // each shape's inside, for when one holds the other.
    std::vector<Polygon> parts{transformed(obstacle, Transform::translation(-mover[0])),
                               transformed(mover, Transform::translation(obstacle[0]) * Transform::scaling({-1, -1}))};
    const std::vector<Edge> moverEdges = edgesOf(mover);
    for (const Edge& a : edgesOf(obstacle))
        for (const Edge& b : moverEdges)
            parts.push_back({a.from - b.from, a.to - b.from, a.to - b.to, a.from - b.to});

    constexpr double speck = 4 / unitsPerPixel;
    bool overlapping = false;
    std::optional<Vec2> shortest;
    for (const Polygon& outline : unite(parts)) {
        if (std::abs(signedArea(outline)) < speck * length(boundsOf(outline).size()))
            continue; // a sliver that rounding left between two parts
        overlapping = overlapping != encloses(outline, {0, 0});
        for (const Edge& edge : edgesOf(outline)) {
            const Vec2 move = nearestOnSegment({0, 0}, edge.from, edge.to);
            if (!shortest || length(move) < length(*shortest))
                shortest = move;
        }
    }
    return overlapping && shortest && length(*shortest) > speck ? shortest : std::nullopt;
}

std::vector<Rect> partsBetween(const Rect& strip, std::vector<Rect> gaps, int axis) {
    constexpr double speck = 1e-6;
    gaps.push_back(Rect::around(strip.max, 0));
    std::ranges::sort(gaps, {}, [axis](const Rect& gap) { return gap.min[axis]; });
    std::vector<Rect> parts;
    Rect rest = strip;
    for (const Rect& gap : gaps) {
        if (const double end = std::min(gap.min[axis], strip.max[axis]); end > rest.min[axis] + speck)
            parts.emplace_back(rest).max[axis] = end;
        rest.min[axis] = std::max(rest.min[axis], gap.max[axis]);
    }
    return parts;
}

} // namespace tilescope
