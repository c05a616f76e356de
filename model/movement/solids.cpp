#include "model/movement/solids.hpp"

#include "model/base/lookup.hpp"
#include "model/base/overloaded.hpp"
#include "model/collision/physics.hpp"

#include <numeric>

namespace tilescope {
namespace {

std::vector<Edge> runtimeEdges(const Polygon& points) {
    constexpr double shortest = 0.01;
    const Vec2 average = std::accumulate(points.begin(), points.end(), Vec2{0, 0}) / static_cast<double>(points.size());
    std::vector<Edge> edges;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec2 from = points[index];
        const Vec2 to = points[(index + 1) % points.size()];
        if (length(to - from) < shortest)
            continue;
        const Vec2 normal = unit({from.y - to.y, to.x - from.x});
        edges.push_back({from, to, dot(normal, (from + to) / 2.0 - average) < 0 ? -normal : normal});
    }
    return edges;
}

Vec2 worldCellSize(const CollisionWorld& world) {
    const Vec2 size = world.map().lattice.cellSize * world.map().renderScale;
    return world.project().format.runtime == Runtime::TilemapParser
               ? Vec2{std::max(1.0, std::trunc(size.x)), std::max(1.0, std::trunc(size.y))}
               : size;
}

} // namespace

Solids::Solids(const CollisionWorld& world, Filter filter)
    : world_(world), filter_(std::move(filter)), cellSize_(worldCellSize(world)),
      scale_(cellSize_ / world.map().lattice.cellSize),
      bucketSide_(std::max({64.0, 3 * cellSize_.x, 3 * cellSize_.y})) {
    world_.forEach(Rect::everywhere(), [&](const PlacedCollider& placed) {
        if (admits(placed))
            bounds_.include(worldPlacement(placed)(boundsOf(placed.collider->points)));
    });
}

bool Solids::admits(const PlacedCollider& placed) const {
    const Map& map = world_.map();
    const std::optional<std::size_t> layer = match(
        placed.ref.owner, [&](MapRef) { return map.colliders[placed.ref.collider].layer; },
        [](const TileRef& tile) { return std::optional(tile.layer); },
        [&](EntityRef entity) { return map.entities[entity.entity].layer; });
    const auto* entity = std::get_if<EntityRef>(&placed.ref.owner);
    return placed.collider->points.size() >= 3 && !contains(filter_.ignoredLayers, layer) &&
           (entity == nullptr || contains(filter_.definitions, map.entities[entity->entity].definition)) &&
           (!filter_.group || blocks(world_.project(), *placed.collider, *filter_.group));
}

Transform Solids::worldPlacement(const PlacedCollider& placed) const {
    // The corner follows the cells, whose size is cut to whole pixels; the shape follows the render scale.
    const Vec2 corner = placed.tile() != nullptr ? placed.tile()->spot.corner : placed.place.origin;
    return Transform::translation(toWorld(corner)) * Transform::scaling(Vec2{world_.map().renderScale}) *
           (Transform::translation(-corner) * placed.place);
}

const Solid& Solids::solidOf(const PlacedCollider& placed) const {
    const Transform place = worldPlacement(placed);
    const auto [entry, isNew] = solids_.try_emplace(
        {placed.collider, place.origin.x, place.origin.y, place.xAxis.x, place.xAxis.y, place.yAxis.x, place.yAxis.y});
    if (isNew) {
        const Polygon points = transformed(placed.collider->points, place);
        entry->second = {.bounds = boundsOf(points),
                         .oneWay = placed.collider->oneWay,
                         .points = points,
                         .edges = runtimeEdges(points),
                         .ref = placed.ref};
        if (placed.tile() != nullptr && world_.project().format.runtime == Runtime::TilemapParser)
            entry->second.home = placed.tile()->spot.cell;
    }
    return entry->second;
}

const Solids::Bucket& Solids::bucketAt(Cell position) const {
    const auto [entry, isNew] = buckets_.try_emplace(packed(position));
    if (isNew) {
        const Rect area = Rect::at(bounds_.min + Vec2(position) * bucketSide_, Vec2{bucketSide_}).grown(1);
        // A shape may be larger in the world than the scale of its cell says.
        const double slack =
            (world_.map().renderScale / std::min(scale_.x, scale_.y) - 1) * 4 * length(world_.map().lattice.cellSize);
        // Not `CollisionWorld::meeting`: of two like tiles in a cell it keeps one, which may be on an ignored layer.
        const Rect onMap = toMap(area).grown(slack);
        Bucket& bucket = entry->second;
        world_.forEach(onMap, [&](const PlacedCollider& placed) {
            if (admits(placed) && !contains(bucket, &solidOf(placed)))
                bucket.push_back(&solidOf(placed));
        });
    }
    return entry->second;
}

void Solids::forEachShape(const Rect& area, const ShapeVisitor& visit) const {
    Polygon points;
    world_.forEach(toMap(area), [&](const PlacedCollider& placed) {
        if (!admits(placed))
            return;
        points.clear();
        std::ranges::transform(placed.collider->points, std::back_inserter(points),
                               [place = worldPlacement(placed)](Vec2 point) { return place(point); });
        visit(points, placed.collider->oneWay);
    });
}

void Solids::gather(const Rect& area, std::vector<const Solid*>& found) const {
    found.clear();
    const Rect inside = area.clipped(bounds_);
    if (inside.empty())
        return;
    const auto bucketOf = [&](Vec2 point) {
        constexpr double farthest = 2e9;
        const Vec2 position = (point - bounds_.min) / bucketSide_;
        return Cell{std::min(position.x, farthest), std::min(position.y, farthest)};
    };
    const Cell first = bucketOf(inside.min);
    const Cell last = bucketOf(inside.max);
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x)
            for (const Solid* solid : bucketAt({x, y}))
                if (solid->bounds.meets(inside) &&
                    bucketOf(solid->bounds.clipped(inside).min) == Cell{x, y}) // so only once
                    found.push_back(solid);
}

} // namespace tilescope
