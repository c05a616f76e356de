#include "model/movement/solids.hpp"

#include "model/base/lookup.hpp"
#include "model/collision/physics.hpp"
#include "model/scene/naming.hpp"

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

Vec2 worldCellSize(const Project& project, const Map& map) {
    const Vec2 size = map.lattice.cellSize * map.renderScale;
    return project.format.runtime == Runtime::TilemapParser
               ? Vec2{std::max(1.0, std::trunc(size.x)), std::max(1.0, std::trunc(size.y))}
               : size;
}

Solid solidAround(const Polygon& points, const Item& thing) {
    return {.bounds = boundsOf(points), .points = points, .edges = runtimeEdges(points), .thing = thing};
}

} // namespace

Solids::Part::Part(const Project& project, std::size_t map, const Rules& rules, const Filter& filter)
    : shapes(project, map, rules) {
    const Naming layers(project.maps[map].layers, &Layer::name);
    for (const std::string& name : filter.ignoredLayers)
        std::ranges::copy(layers.find(name), std::back_inserter(ignoredLayers));
}

Solids::Solids(const Project& project, std::size_t map, const Rules& rules, const Devices& devices, Filter filter)
    : devices_(devices), filter_(std::move(filter)), cellSize_(worldCellSize(project, project.maps[map])),
      scale_(cellSize_ / project.maps[map].lattice.cellSize),
      margin_(std::max(6 * cellSize_.x, 3 * filter_.bodySide) / scale_.x),
      borders_(Borders::of(project, map, rules, 2 * margin_)),
      bucketSide_(std::max({64.0, 3 * cellSize_.x, 3 * cellSize_.y})),
      mayHaveHazards_(indexOf(rules.rules, &Rule::role, Role::Deadly).has_value()),
      surroundings_(toWorld(borders_.frame.grown(margin_))) {
    forEachOf(parts_.emplace_back(project, map, rules, filter_), Rect::everywhere(),
              [&](const RoleShape& shape, const Transform& place) {
                  if (blocksMoves(shape.role))
                      bounds_.include(place(boundsOf(*shape.points)));
              });
    for (const Rect& wall : borders_.walls)
        if (const Rect near = besideFrame(walls_.emplace_back(solidAround(corners(toWorld(wall)), MapRef{map})));
            !near.empty())
            bounds_.include(near);
    bucketed_ = bounds_;
    for (const Borders::Neighbour& neighbour : borders_.neighbours)
        addNeighbour(neighbour, rules);
    forEachDevice([&](Device::Index device, const Polygon& points) {
        if (devices[device].role() != Role::Door || points.size() < 3)
            return;
        doors_.emplace_back(solidAround(points, devices[device].thing)).door = device;
        if (devices[device].map == map)
            bounds_.include(doors_.back().bounds);
    });
}

void Solids::addNeighbour(const Borders::Neighbour& neighbour, const Rules& rules) {
    const Project& project = world().project();
    Part& part = parts_.emplace_back(project, neighbour.map, rules, filter_);
    part.offset = offsetBetween(project, world().mapIndex(), neighbour.map).value();
    part.area = borders_.frame.grown(2 * margin_);
    bucketed_.include(toWorld(part.area));
    if (rules.walls.empty())
        return;
    for (const Rect& wall : Borders::of(project, neighbour.map, rules, 2 * margin_).walls)
        if (const Rect near = wall.moved(part.offset).clipped(neighbour.frame.grown(cellSize_.x / scale_.x));
            !near.empty())
            walls_.push_back(solidAround(corners(toWorld(near)), MapRef{neighbour.map}));
}

Rect Solids::besideFrame(const Solid& wall) const {
    return wall.bounds.clipped(toWorld(borders_.frame).grown(cellSize_.x));
}

bool Solids::concerns(const Part& part, const RoleShape& shape) const {
    if (isDevice(shape.role) || contains(part.ignoredLayers, shape.layer) ||
        (blocksMoves(shape.role) && shape.points->size() < 3))
        return false;
    if (shape.rule != nullptr)
        return true;
    const auto& collider = std::get<ColliderRef>(shape.thing);
    const auto* entity = std::get_if<EntityRef>(&collider.owner);
    const CollisionWorld& owner = part.shapes.world();
    return (entity == nullptr || contains(filter_.definitions, owner.map().entities[entity->entity].definition)) &&
           (!filter_.group || blocks(owner.project(), colliderOf(owner.project(), collider), *filter_.group));
}

void Solids::forEachOf(const Part& part, const Rect& area,
                       const std::function<void(const RoleShape&, const Transform&)>& visit) const {
    const Rect counted = area.clipped(part.area);
    if (counted.empty())
        return;
    part.shapes.forEach(counted.moved(-part.offset), [&](const RoleShape& shape) {
        if (!concerns(part, shape))
            return;
        // The corner follows the cells, whose size is cut to whole pixels; the shape follows the render scale.
        const TileRef* tile = tileOf(shape.thing);
        const Vec2 corner = tile != nullptr ? tile->spot.corner : shape.place.origin;
        visit(shape, Transform::translation(toWorld(corner + part.offset)) *
                         Transform::scaling(Vec2{world().map().renderScale}) *
                         (Transform::translation(-corner) * shape.place));
    });
}

const Solid& Solids::solidOf(const RoleShape& shape, const Transform& place) const {
    const auto [entry, isNew] = solids_.try_emplace({shape.points, shape.role, place.origin.x, place.origin.y,
                                                     place.xAxis.x, place.xAxis.y, place.yAxis.x, place.yAxis.y});
    if (isNew) {
        entry->second = solidAround(transformed(*shape.points, place), shape.thing);
        entry->second.oneWay = shape.role == Role::OneWay;
        if (const TileRef* tile = tileOf(shape.thing); tile != nullptr && filter_.lookup == TileLookup::FromOwnCell)
            entry->second.home = tile->spot.cell;
    }
    return entry->second;
}

const Solids::Bucket& Solids::bucketAt(Cell position) const {
    const auto [entry, isNew] = buckets_.try_emplace(packed(position));
    if (isNew) {
        const Rect area = Rect::at(bucketed_.min + Vec2(position) * bucketSide_, Vec2{bucketSide_}).grown(1);
        // A shape may be larger in the world than the scale of its cell says.
        const double slack =
            (world().map().renderScale / std::min(scale_.x, scale_.y) - 1) * 4 * length(world().map().lattice.cellSize);
        // Not `CollisionWorld::meeting`: of two like tiles in a cell it keeps one, which may be on an ignored layer.
        Bucket& bucket = entry->second;
        for (const Part& part : parts_)
            forEachOf(part, toMap(area).grown(slack), [&](const RoleShape& shape, const Transform& place) {
                if (blocksMoves(shape.role) && !contains(bucket, &solidOf(shape, place)))
                    bucket.push_back(&solidOf(shape, place));
            });
    }
    return entry->second;
}

void Solids::visitOutlines(const Part& part, const Rect& area, const RoleVisitor& visit) const {
    Polygon points;
    forEachOf(part, toMap(area), [&](const RoleShape& shape, const Transform& place) {
        points.clear();
        std::ranges::transform(*shape.points, std::back_inserter(points), [&](Vec2 point) { return place(point); });
        visit(shape, points);
    });
}

void Solids::forEachWithRole(const Rect& area, const RoleVisitor& visit) const {
    for (const Part& part : parts_)
        visitOutlines(part, area, visit);
}

void Solids::forEachDevice(const std::function<void(Device::Index, const Polygon& points)>& visit) const {
    for (const Part& part : parts_) {
        const Transform place = Transform::scaling(scale_) * Transform::translation(part.offset);
        for (const Device::Index index : devices_.onMap(part.shapes.world().mapIndex()))
            if (const Device& device = devices_[index]; device.fault.empty() &&
                                                        !contains(part.ignoredLayers, device.layer) &&
                                                        device.box.moved(part.offset).meets(part.area))
                for (const Polygon& shape : device.shapes)
                    visit(index, transformed(shape, place));
    }
}

void Solids::forEachShape(const Rect& area, const ShapeVisitor& visit) const {
    visitOutlines(parts_.front(), area, [&](const RoleShape& shape, const Polygon& points) {
        if (blocksMoves(shape.role))
            visit(points, shape.role == Role::OneWay);
    });
    for (const Solid& wall : std::span(walls_).first(borders_.walls.size()))
        if (const Rect near = besideFrame(wall); !near.empty())
            visit(corners(near), false);
    for (const Solid& door : doors_)
        if (!isOpen(door.door) && door.bounds.meets(area) && devices_[door.door].map == world().mapIndex())
            visit(door.points, false);
}

void Solids::gather(const Rect& area, std::vector<const Solid*>& found) const {
    found.clear();
    for (const std::vector<Solid>* solids : {&walls_, &doors_})
        for (const Solid& solid : *solids)
            if (solid.bounds.meets(area) && !isOpen(solid.door))
                found.push_back(&solid);
    const Rect inside = area.clipped(bucketed_);
    if (inside.empty())
        return;
    const auto bucketOf = [&](Vec2 point) {
        constexpr double farthest = 2e9;
        const Vec2 position = (point - bucketed_.min) / bucketSide_;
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
