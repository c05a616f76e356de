#pragma once

#include "model/collision/world.hpp"
#include "model/rules/rule_matcher.hpp"

#include <deque>

namespace tilescope {

/// One shape of a map, and what it does to a character.
struct RoleShape {
    /// What the rule picked: a tile, cell, entity, point, node or collider. With no rule, a collider.
    Item thing;
    Role role = Role::Solid;
    /// Null for a collider that no rule picks, which does what its format says.
    const Rule* rule = nullptr;
    /// They last as long as the `RoleShapes`. One point stands for a thing of no size.
    const Polygon* points = nullptr;
    /// From those points to the map.
    Transform place;
    std::optional<std::size_t> layer;

    Rect bounds() const { return place(boundsOf(*points)); }
};

/// The tile that is this thing, or that has this collider; else null.
const TileRef* tileOf(const Item& thing);

/// The shapes of one map with their roles: its colliders, and all that the rules pick. Queries take time that follows
/// the size of the answer. An instance belongs to one thread, and the project and the rules must outlive it.
class RoleShapes {
public:
    using Visitor = std::function<void(const RoleShape&)>;

    RoleShapes(const Project& project, std::size_t map, const Rules& rules);
    RoleShapes(const RoleShapes&) = delete;
    RoleShapes& operator=(const RoleShapes&) = delete;
    ~RoleShapes() = default;

    const CollisionWorld& world() const { return world_; }
    const RuleMatcher& matcher() const { return matcher_; }

    /// Visits those that may meet `area`. Starts and goals are none of them.
    void forEach(const Rect& area, const Visitor& visit) const;
    /// Around a thing: the rule's shape, else its cell or its box.
    Rect boxOf(const Item& thing, const Rule& rule) const;

private:
    /// The cell, outline or box of a thing, and how the shape of a rule is put into that.
    struct Frame {
        const Polygon* outline = nullptr;
        Transform place, shapePlace;
        std::optional<std::size_t> layer;
    };

    Frame frameOf(const Item& thing) const;
    Frame frameOf(const TileRef& tile) const;
    Frame frameOf(EntityRef ref) const;
    std::optional<std::size_t> layerOf(const ColliderRef& collider) const;
    void visitCollider(const PlacedCollider& placed, const Rule* rule, const Visitor& visit) const;
    /// Visits the shapes of a thing that is no collider, if a rule gives it a role.
    void visitPicked(const Item& thing, const Visitor& visit) const;
    void visitLayer(std::size_t index, const Rect& area, const Visitor& visit) const;

    CollisionWorld world_;
    RuleMatcher matcher_;
    /// For each layer, the outline of a cell whose box has its corner at 0,0.
    std::vector<Polygon> cellOutlines_;
    const Polygon unitSquare_ = corners({{0, 0}, {1, 1}});
    mutable std::deque<Polygon> outlines_;
    /// How far from a cell's corner the shape of a rule can reach.
    Rect shapeReach_;
    /// The shapes of the entities, points and nodes that have a role.
    std::vector<RoleShape> loose_;
    RectIndex looseIndex_;
};

} // namespace tilescope
