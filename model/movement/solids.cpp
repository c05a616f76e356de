#include "model/movement/solids.hpp"

#include "model/base/lookup.hpp"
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

Solids::Solids(const Project& project, std::size_t map, const Rules& rules, Filter filter)
    : shapes_(project, map, rules), borders_(Borders::of(project, map, rules)), filter_(std::move(filter)),
      cellSize_(worldCellSize(world())), scale_(cellSize_ / world().map().lattice.cellSize),
      bucketSide_(std::max({64.0, 3 * cellSize_.x, 3 * cellSize_.y})),
      mayHaveHazards_(indexOf(rules.rules, &Rule::role, Role::Deadly).has_value()) {
    shapes_.forEach(Rect::everywhere(), [&](const RoleShape& shape) {
        if (admits(shape))
            bounds_.include(worldPlacement(shape)(boundsOf(*shape.points)));
    });
    for (const Rect& wall : borders_.walls) {
        const Polygon points = corners(toWorld(wall));
        walls_.push_back(
            {.bounds = toWorld(wall), .points = points, .edges = runtimeEdges(points), .thing = MapRef{map}});
        if (const Rect near = besideFrame(walls_.back()); !near.empty())
            bounds_.include(near);
    }
}

Rect Solids::besideFrame(const Solid& wall) const {
    return wall.bounds.clipped(toWorld(borders_.frame).grown(cellSize_.x));
}

bool Solids::concerns(const RoleShape& shape) const {
    if (contains(filter_.ignoredLayers, shape.layer) || (blocksMoves(shape.role) && shape.points->size() < 3))
        return false;
    if (shape.rule != nullptr)
        return true;
    const auto& collider = std::get<ColliderRef>(shape.thing);
    const auto* entity = std::get_if<EntityRef>(&collider.owner);
    const Project& project = world().project();
    return (entity == nullptr || contains(filter_.definitions, world().map().entities[entity->entity].definition)) &&
           (!filter_.group || blocks(project, colliderOf(project, collider), *filter_.group));
}

Transform Solids::worldPlacement(const RoleShape& shape) const {
    // The corner follows the cells, whose size is cut to whole pixels; the shape follows the render scale.
    const TileRef* tile = tileOf(shape.thing);
    const Vec2 corner = tile != nullptr ? tile->spot.corner : shape.place.origin;
    return Transform::translation(toWorld(corner)) * Transform::scaling(Vec2{world().map().renderScale}) *
           (Transform::translation(-corner) * shape.place);
}

const Solid& Solids::solidOf(const RoleShape& shape) const {
    const Transform place = worldPlacement(shape);
    const auto [entry, isNew] = solids_.try_emplace({shape.points, shape.role, place.origin.x, place.origin.y,
                                                     place.xAxis.x, place.xAxis.y, place.yAxis.x, place.yAxis.y});
    if (isNew) {
        const Polygon points = transformed(*shape.points, place);
        entry->second = {.bounds = boundsOf(points),
                         .oneWay = shape.role == Role::OneWay,
                         .points = points,
                         .edges = runtimeEdges(points),
                         .thing = shape.thing};
        if (const TileRef* tile = tileOf(shape.thing); tile != nullptr && filter_.lookup == TileLookup::FromOwnCell)
            entry->second.home = tile->spot.cell;
    }
    return entry->second;
}

const Solids::Bucket& Solids::bucketAt(Cell position) const {
    const auto [entry, isNew] = buckets_.try_emplace(packed(position));
    if (isNew) {
        const Rect area = Rect::at(bounds_.min + Vec2(position) * bucketSide_, Vec2{bucketSide_}).grown(1);
        // A shape may be larger in the world than the scale of its cell says.
        const double slack =
            (world().map().renderScale / std::min(scale_.x, scale_.y) - 1) * 4 * length(world().map().lattice.cellSize);
        // Not `CollisionWorld::meeting`: of two like tiles in a cell it keeps one, which may be on an ignored layer.
        const Rect onMap = toMap(area).grown(slack);
        Bucket& bucket = entry->second;
        shapes_.forEach(onMap, [&](const RoleShape& shape) {
            if (admits(shape) && !contains(bucket, &solidOf(shape)))
                bucket.push_back(&solidOf(shape));
        });
    }
    return entry->second;
}

void Solids::forEachWithRole(const Rect& area,
                             const std::function<void(const RoleShape&, const Polygon& points)>& visit) const {
    Polygon points;
    shapes_.forEach(toMap(area), [&](const RoleShape& shape) {
        if (!concerns(shape))
            return;
        points.clear();
        std::ranges::transform(*shape.points, std::back_inserter(points),
                               [place = worldPlacement(shape)](Vec2 point) { return place(point); });
        visit(shape, points);
    });
}

void Solids::forEachShape(const Rect& area, const ShapeVisitor& visit) const {
    forEachWithRole(area, [&](const RoleShape& shape, const Polygon& points) {
        if (blocksMoves(shape.role))
            visit(points, shape.role == Role::OneWay);
    });
    for (const Solid& wall : walls_)
        if (const Rect near = besideFrame(wall); !near.empty())
            visit(corners(near), false);
}

void Solids::gather(const Rect& area, std::vector<const Solid*>& found) const {
    found.clear();
    for (const Solid& wall : walls_)
        if (wall.bounds.meets(area))
            found.push_back(&wall);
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
