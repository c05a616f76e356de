#include "model/rules/role_shapes.hpp"

#include "model/base/overloaded.hpp"

namespace tilescope {

const TileRef* tileOf(const Item& thing) {
    const auto* collider = std::get_if<ColliderRef>(&thing);
    return collider != nullptr ? std::get_if<TileRef>(&collider->owner) : std::get_if<TileRef>(&thing);
}

RoleShapes::RoleShapes(const Project& project, std::size_t map, const Rules& rules)
    : world_(project, map), matcher_(project, rules) {
    for (const Layer& layer : world_.map().layers)
        cellOutlines_.push_back(
            transformed(layer.lattice.outlineOf({0, 0}), Transform::translation(-layer.lattice.cornerOf({0, 0}))));
    for (const Rule& rule : rules.rules)
        for (const Vec2 point : rule.shape.value_or(Polygon()))
            shapeReach_.include(Rect::around({0, 0}, length(point)));
    for (const TableKind kind : {TableKind::Entities, TableKind::Points, TableKind::Nodes})
        if (matcher_.hasRulesFor(kind))
            forEachRow(project, kind, map, [&](const Item& thing) {
                visitPicked(thing, [&](const RoleShape& shape) { loose_.push_back(shape); });
            });
    std::vector<Rect> bounds;
    std::ranges::transform(loose_, std::back_inserter(bounds), &RoleShape::bounds);
    looseIndex_ = RectIndex(bounds);
}

RoleShapes::Frame RoleShapes::frameOf(const TileRef& tile) const {
    const TileKind& kind = kindOf(world_.project(), tile);
    const Vec2 corner = placeOf(world_.project(), tile).at;
    if (tile.spot.free) {
        const Transform art = tilePlacement(kind, corner);
        return {&unitSquare_, art * Transform::scaling(kind.look.size), art, tile.layer};
    }
    const Transform place = Transform::translation(corner);
    return {&cellOutlines_[tile.layer], place,
            place * Transform::flipping(kind.flip, world_.map().layers[tile.layer].lattice.cellSize), tile.layer};
}

RoleShapes::Frame RoleShapes::frameOf(EntityRef ref) const {
    Entity atOrigin = world_.map().entities[ref.entity];
    const Pose pose = std::exchange(atOrigin.pose, {});
    const Transform place = Transform::translation(world_.shiftOf(atOrigin.layer)) * pose.transform();
    const Rect box = entityBounds(world_.project(), atOrigin);
    const bool hasOutline = atOrigin.figure && !atOrigin.figure->outline.empty();
    // A rule's shape turns and flips with the entity, and is not stretched with it.
    const auto unstretched = [&](int axis) { return pose.scale[axis] != 0 ? 1 / std::abs(pose.scale[axis]) : 1; };
    return {hasOutline ? &atOrigin.figure->outline : &outlines_.emplace_back(corners(box)), place,
            place * Transform::translation(box.min) * Transform::scaling({unstretched(0), unstretched(1)}),
            atOrigin.layer};
}

RoleShapes::Frame RoleShapes::frameOf(const Item& thing) const {
    const auto ofBox = [&](const Rect& box, std::optional<std::size_t> layer = std::nullopt) {
        const Transform corner = Transform::translation(box.min);
        return Frame{&unitSquare_, corner * Transform::scaling(box.size()), corner, layer};
    };
    return match(
        thing, [&](const TileRef& tile) { return frameOf(tile); },
        [&](const EntityRef& entity) { return frameOf(entity); },
        [&](const CellRef& cell) {
            const Transform place = Transform::translation(placeOf(world_.project(), cell).at);
            return Frame{&cellOutlines_[cell.layer], place, place, cell.layer};
        },
        [&](const ColliderRef& collider) { return ofBox(world_.place(collider).bounds(), layerOf(collider)); },
        [&](const PointRef& point) { return ofBox(Rect::around(world_.map().points[point.point].position, 0)); },
        [&](const NodeRef& node) {
            const Rect& area = world_.map().nodes[node.node].area;
            return ofBox(Rect::spanning(area.min, area.max));
        },
        [](const auto&) {
            assert(false); // no rule picks such a thing
            return Frame();
        });
}

Rect RoleShapes::boxOf(const Item& thing, const Rule& rule) const {
    const Frame frame = frameOf(thing);
    return boundsOf(rule.shape ? transformed(*rule.shape, frame.shapePlace) : transformed(*frame.outline, frame.place));
}

std::optional<std::size_t> RoleShapes::layerOf(const ColliderRef& collider) const {
    const Map& map = world_.map();
    return match(
        collider.owner, [&](MapRef) { return map.colliders[collider.collider].layer; },
        [](const TileRef& tile) { return std::optional(tile.layer); },
        [&](EntityRef entity) { return map.entities[entity.entity].layer; });
}

void RoleShapes::visitCollider(const PlacedCollider& placed, const Rule* rule, const Visitor& visit) const {
    const Role own = placed.collider->oneWay ? Role::OneWay : Role::Solid;
    RoleShape shape{placed.ref,   rule != nullptr ? rule->role : own,
                    rule,         &placed.collider->points,
                    placed.place, layerOf(placed.ref)};
    if (rule != nullptr && rule->kind != TableKind::Colliders)
        shape.thing = match(placed.ref.owner, [](const auto& owner) { return Item(owner); });
    if (rule != nullptr && rule->shape) {
        shape.points = &*rule->shape;
        shape.place = placed.place * Transform::translation(boundsOf(placed.collider->points).min);
    }
    if (!placed.collider->points.empty())
        visit(shape);
}

void RoleShapes::visitPicked(const Item& thing, const Visitor& visit) const {
    const Rule* rule = matcher_.ruleOf(thing);
    if (rule == nullptr)
        return;
    std::optional<ColliderRef> collider;
    if (const auto* tile = std::get_if<TileRef>(&thing))
        collider = {*tile};
    else if (const auto* entity = std::get_if<EntityRef>(&thing))
        collider = {*entity};
    const std::size_t colliders = collider && !rule->shape ? colliderCount(world_.project(), *collider) : 0;
    for (std::size_t index = 0; index < colliders; ++index) {
        collider->collider = index;
        if (matcher_.ruleOf(*collider) == rule) // else a later rule picks this collider itself
            visitCollider(world_.place(*collider), rule, visit);
    }
    if (colliders == 0) {
        const Frame frame = frameOf(thing);
        visit({thing, rule->role, rule, rule->shape ? &*rule->shape : frame.outline,
               rule->shape ? frame.shapePlace : frame.place, frame.layer});
    }
}

void RoleShapes::visitLayer(std::size_t index, const Rect& area, const Visitor& visit) const {
    const Layer& layer = world_.map().layers[index];
    const Rect local = area.moved(-layer.offset);
    Rect reach = Rect::at({0, 0}, layer.lattice.cellSize);
    if (!shapeReach_.empty())
        reach = {reach.min + shapeReach_.min, reach.max + shapeReach_.max};
    reach.include(layer.index.colliderReach);
    if (matcher_.hasRulesFor(TableKind::Tiles))
        forEachTile(layer, local, reach,
                    [&](const TileSpot& spot) { visitPicked(TileRef{world_.mapIndex(), index, spot}, visit); });
    if (!layer.cells || !matcher_.hasRulesFor(TableKind::Cells))
        return;
    const CellRange range = slotsReaching(layer, local, reach);
    for (int y = std::max(range.first.y, 0); y <= std::min(range.last.y, layer.cells->size.y - 1); ++y)
        for (int x = std::max(range.first.x, 0); x <= std::min(range.last.x, layer.cells->size.x - 1); ++x)
            if (layer.cells->codeAt({x, y}) != 0)
                visitPicked(CellRef{world_.mapIndex(), index, {x, y}}, visit);
}

void RoleShapes::forEach(const Rect& area, const Visitor& visit) const {
    world_.forEach(area, [&](const PlacedCollider& placed) {
        if (const Rule* rule = matcher_.ruleOf(placed.ref); rule == nullptr || rule->kind == TableKind::Colliders)
            visitCollider(placed, rule, visit);
    });
    if (matcher_.hasRulesFor(TableKind::Tiles) || matcher_.hasRulesFor(TableKind::Cells))
        for (std::size_t layer = 0; layer < world_.map().layers.size(); ++layer)
            visitLayer(layer, area, visit);
    for (const std::uint32_t index : looseIndex_.meeting(area))
        visit(loose_[index]);
}

} // namespace tilescope
