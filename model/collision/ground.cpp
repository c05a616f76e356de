#include "model/collision/ground.hpp"

#include "model/collision/surface.hpp"
#include "model/geometry/clipping.hpp"

#include <set>

namespace tilescope {
namespace {

constexpr double smallestSeam = 0.01;
constexpr double largestSeam = 1;

/// Where a floor ends near a side of its cell.
struct FloorEnd {
    /// From that side, inward.
    double inset = 0;
    double y = 0;
    auto operator<=>(const FloorEnd&) const = default;
};

/// The highest floor ends of a tile.
struct Floor {
    std::optional<FloorEnd> left, right;
};

Floor floorOf(const TileKind& kind, Vec2 cellSize) {
    Floor floor;
    const auto offer = [](std::optional<FloorEnd>& best, FloorEnd end) {
        // Of two ends of one floor, the outer counts; of two floors, the higher.
        const bool sameFloor = best && std::abs(end.y - best->y) <= 2 * largestSeam;
        if (std::abs(end.inset) <= largestSeam && (!best || (sameFloor ? end < *best : end.y < best->y)))
            best = end;
    };
    for (const Collider& collider : kind.colliders()) {
        for (const Edge& edge : floorsOf(transformed(collider.points, tileColliderPlacement(kind, {0, 0})))) {
            const auto [left, right] = std::minmax({edge.from, edge.to}, [](Vec2 a, Vec2 b) { return a.x < b.x; });
            offer(floor.left, {left.x, left.y});
            offer(floor.right, {cellSize.x - right.x, right.y});
        }
    }
    return floor;
}

bool makesSeam(FloorEnd before, FloorEnd after) {
    const double size = std::max(std::abs(before.y - after.y), before.inset + after.inset);
    return size > smallestSeam + 1e-9 && size <= largestSeam + 1e-9;
}

/// The floors of a map's tiles in cells of one size. Most maps have no pair that makes a seam, and are never scanned.
struct Floors {
    std::vector<Floor> byKind;
    /// Whether the kind's right end makes a seam with the left end of any kind.
    std::vector<bool> suspect;

    Floors(const Map& map, Vec2 cellSize) {
        std::set<FloorEnd> leftEnds;
        for (const TileKind& kind : map.tileKinds)
            if (const auto left = byKind.emplace_back(floorOf(kind, cellSize)).left)
                leftEnds.insert(*left);
        for (const Floor& floor : byKind)
            suspect.push_back(floor.right && std::ranges::any_of(leftEnds, [&](FloorEnd left) {
                                  return makesSeam(*floor.right, left);
                              }));
    }
};

/// Whether a character can stand at the seam and feel it.
bool isExposed(const CollisionWorld& world, Vec2 before, Vec2 after) {
    constexpr double nudge = smallestSeam / 2;
    constexpr double headroom = largestSeam + 0.5;
    const double top = std::min(before.y, after.y);
    std::vector<Polygon> nearby;
    for (const PlacedCollider& placed : world.meeting(Rect::spanning(before, after).grown(2 * headroom)))
        if (placed.isGround())
            nearby.push_back(placed.points());
    const auto solid = [&](double x, double y) {
        return std::ranges::any_of(nearby, [&](const Polygon& shape) { return encloses(shape, {x, y}); });
    };
    const bool buried = solid(before.x - headroom, top - 2 * headroom) ||
                        solid(after.x + headroom, top - 2 * headroom) || solid(before.x - nudge, top - headroom) ||
                        solid(after.x + nudge, top - headroom);
    const auto spans = [&](const Polygon& shape) {
        return encloses(shape, {before.x - nudge, top + nudge}) && encloses(shape, {after.x + nudge, top + nudge});
    };
    const bool bridged = solid(before.x - nudge, top + nudge) && solid(after.x + nudge, top + nudge) &&
                         solid((before.x + after.x) / 2, top + nudge);
    return !buried && !bridged && std::ranges::none_of(nearby, spans);
}

} // namespace

std::vector<Edge> solidOutline(const CollisionWorld& world, const Rect& area,
                               const std::function<bool(const Collider&)>& counts) {
    std::vector<Polygon> solids;
    for (const PlacedCollider& placed : world.meeting(area.grown(1)))
        if (placed.isGround() && !placed.collider->oneWay && counts(*placed.collider))
            solids.push_back(placed.points());
    std::vector<Edge> edges;
    for (const Polygon& outline : unite(solids))
        for (const Edge& edge : edgesOf(outline))
            if (const auto part = clipEdge(edge, area))
                edges.push_back(*part);
    return edges;
}

void forEachSeam(const CollisionWorld& world, const Rect& area, const std::function<void(const Seam&)>& visit) {
    const Map& map = world.map();
    const auto hasGround = [](const Layer& layer) { return layer.collides && !layer.index.colliderReach.empty(); };
    std::set<std::pair<double, double>> visited;
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        const Layer& layer = map.layers[index];
        if (!hasGround(layer))
            continue;
        const Floors floors(map, layer.cellSize);
        if (std::ranges::none_of(floors.suspect, std::identity{}))
            continue;
        const Vec2 shift = world.shiftOf(index);
        const auto compare = [&](const TileSpot& left, std::size_t otherIndex) {
            const Layer& other = map.layers[otherIndex];
            const Cell cell = left.cell + Cell{1, 0};
            const auto kind = hasGround(other) && other.cellSize == layer.cellSize && world.shiftOf(otherIndex) == shift
                                  ? other.grid.at(cell)
                                  : std::nullopt;
            const FloorEnd before = *floors.byKind[left.kind].right;
            const auto after = kind ? floors.byKind[*kind].left : std::nullopt;
            if (!after || !makesSeam(before, *after))
                return;
            const TileSpot right = gridSpot(other, cell, *kind);
            const Vec2 corner = right.corner + shift;
            const Vec2 at = corner + Vec2{0, std::min(before.y, after->y)};
            if (isExposed(world, corner + Vec2{-before.inset, before.y}, corner + Vec2{after->inset, after->y}) &&
                visited.emplace(at.x, at.y).second)
                visit({{world.mapIndex(), index, left},
                       {world.mapIndex(), otherIndex, right},
                       at,
                       std::abs(before.y - after->y),
                       std::max(0.0, before.inset + after->inset)});
        };
        layer.grid.forEach(cellsReaching(layer, area.moved(-shift), layer.index.colliderReach.grown(largestSeam)),
                           [&](Cell cell, KindIndex kind) {
                               for (std::size_t other = 0; floors.suspect[kind] && other < map.layers.size(); ++other)
                                   compare(gridSpot(layer, cell, kind), other);
                           });
    }
}

} // namespace tilescope
