#include "model/base/text.hpp"
#include "model/checks/check.hpp"
#include "model/collision/surface.hpp"
#include "model/findings/owner.hpp"
#include "model/geometry/clipping.hpp"
#include "model/scene/placement.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

constexpr double overhangLimit = 0.5; // px

/// A collider, and what its checks need to know of its owner.
struct Shape {
    const Collider& collider;
    ShapeOwner owner;
    /// Set for a tile.
    std::optional<Vec2> tileSize;
    std::optional<Place> place;
};

/// Begins a sentence: "A shape of tile 5".
std::string titleOf(const ShapeOwner& owner) {
    if (owner.kind != ShapeOwner::Kind::Map)
        return "A shape of " + owner.words();
    return owner.name.empty() ? "A collider of the map" : "Collider " + inQuotes(owner.name);
}

/// Frozen, as every `Defect::instance` is.
std::string instanceOf(const Shape& shape) {
    const ShapeOwner& owner = shape.owner;
    if (owner.kind == ShapeOwner::Kind::Map && !owner.name.empty())
        return fmt::format("Collider \"{}\"{}", owner.name, shape.collider.id);
    return (owner.kind == ShapeOwner::Kind::Map ? "A collider of " : "A shape of ") + owner.key() + shape.collider.id;
}

/// An edge whose normal the runtime turns inward, by pointing it away from the average of the vertices.
std::optional<Edge> invertedEdge(const Polygon& polygon) {
    Vec2 average{0, 0};
    for (const Vec2 point : polygon)
        average += point / static_cast<double>(polygon.size());
    for (const Edge& edge : edgesOf(polygon))
        if (dot(average - edge.from, edge.normal) > 1e-9)
            return edge;
    return std::nullopt;
}

std::optional<Vec2> repeatedVertex(const Polygon& polygon) {
    for (std::size_t index = 0; index < polygon.size(); ++index)
        if (polygon[index] == polygon[(index + 1) % polygon.size()])
            return polygon[index];
    return std::nullopt;
}

class ShapeChecker {
public:
    ShapeChecker(const Project& project, FindingSink& sink) : project_(project), sink_(sink) {
        for (std::size_t index = 0; index < project.maps.size(); ++index)
            noteFirstUses(index);
    }

    void check(const Shape& shape) const {
        const Polygon& points = shape.collider.points;
        if (shape.collider.shape == ShapeKind::Polyline)
            return;
        if (isDegenerate(points))
            return report(shape, Code::PolygonDegenerate,
                          fmt::format("has {} and no area, so it blocks nothing; redraw or delete it",
                                      counted(points.size(), "vertex", "vertices")));
        if (shape.tileSize)
            checkOverhang(shape);
        if (const auto vertex = shape.collider.shape == ShapeKind::Polygonal ? repeatedVertex(points) : std::nullopt)
            report(shape, Code::PolygonRepeatedVertex,
                   fmt::format("has the vertex {} twice in a row; delete one", pointText(*vertex)));
        if (crossesItself(points))
            return report(shape, Code::PolygonSelfCrossing, "has edges that cross; reorder its vertices");
        const bool runtime = project_.format.runtime == Runtime::TilemapParser;
        if (runtime && shape.tileSize && shape.collider.oneWay)
            checkOneWayTop(shape);
        if (isConvex(points))
            return;
        if (runtime && !shape.tileSize)
            return report(shape, Code::PolygonConcave,
                          "is concave, but the runtime's body tests assume convex shapes; split it", Severity::Warning);
        report(shape, Code::PolygonConcave, "is concave; split it if the game needs convex shapes");
        if (const auto edge = runtime ? invertedEdge(points) : std::nullopt)
            report(shape, Code::PolygonInvertedNormal,
                   fmt::format("has an edge from {} to {} whose normal the runtime turns inward; split the shape "
                               "into convex ones",
                               pointText(edge->from), pointText(edge->to)));
    }

    /// Also finds where a collider with this source is first used.
    void checkAll(std::span<const Collider> colliders, const ShapeOwner& owner,
                  std::optional<Vec2> tileSize = std::nullopt) const {
        for (const Collider& collider : colliders) {
            const auto use = firstUses_.find(collider.source);
            check({collider, owner, tileSize, use != firstUses_.end() ? std::optional(use->second) : std::nullopt});
        }
    }

private:
    void noteFirstUses(std::size_t index) {
        const Map& map = project_.maps[index];
        const auto note = [&](std::span<const Collider> colliders, Place place) {
            for (const Collider& collider : colliders)
                firstUses_.try_emplace(collider.source, place);
        };
        std::vector<bool> seenKinds(map.tileKinds.size());
        forEachTile(project_, index, [&](const TileRef& tile) {
            if (seenKinds[tile.spot.kind])
                return;
            const TileKind& kind = kindOf(project_, tile);
            note(kind.colliders(), placeOf(project_, tile));
            for (const Collider& collider : kind.colliders())
                if (collider.oneWay)
                    oneWayUses_[collider.source].try_emplace(kind.flip, placeOf(project_, tile));
            seenKinds[tile.spot.kind] = true;
        });
        for (EntityRef ref{index, 0}; ref.entity < map.entities.size(); ++ref.entity)
            if (const EntityDefinition* definition = project_.definitionOf(map.entities[ref.entity]))
                note(definition->colliders, placeOf(project_, ref));
    }

    void checkOverhang(const Shape& shape) const {
        const Rect bounds = boundsOf(shape.collider.points);
        const double overhang = std::max(
            {-bounds.min.x, -bounds.min.y, bounds.max.x - shape.tileSize->x, bounds.max.y - shape.tileSize->y});
        if (overhang > overhangLimit)
            report(shape, Code::ColliderOutsideTile,
                   fmt::format("reaches {} px beyond its {} x {} px tile; move the vertices inside", brief(overhang),
                               shape.tileSize->x, shape.tileSize->y));
    }

    /// With each flip that it is placed with; if it is never placed, as it is.
    void checkOneWayTop(const Shape& shape) const {
        constexpr double slack = 0.5; // px, as in the runtime's ground checks
        const auto uses = oneWayUses_.find(shape.collider.source);
        for (const auto& [flip, place] :
             uses != oneWayUses_.end() ? uses->second : PlacesByFlip{{Flip{}, std::nullopt}}) {
            Rect top;
            for (const Edge& edge :
                 floorsOf(transformed(shape.collider.points, Transform::flipping(flip, *shape.tileSize))))
                top.include(Rect::spanning(edge.from, edge.to));
            if (top.size().y > slack)
                return report({shape.collider, shape.owner, shape.tileSize, place}, Code::OneWaySlope,
                              fmt::format("is one-way, and {}its top drops by {} px, where the basic platformer mode "
                                          "falls through; flatten it",
                                          flip == Flip{} ? "" : "as it is flipped here ", brief(top.size().y)));
        }
    }

    void report(const Shape& shape, Code code, std::string_view problem,
                std::optional<Severity> severity = std::nullopt) const {
        sink_.add({code, shape.collider.source, fmt::format("{} {}", titleOf(shape.owner), problem), "",
                   instanceOf(shape), shape.place, severity});
    }

    const Project& project_;
    FindingSink& sink_;
    std::map<Source, Place> firstUses_;
    using PlacesByFlip = std::map<Flip, std::optional<Place>>;
    std::map<Source, PlacesByFlip> oneWayUses_;
};

} // namespace

void checkShapes(const Project& project, FindingSink& sink) {
    const ShapeChecker checker(project, sink);
    using Kind = ShapeOwner::Kind;
    for (const Map& map : project.maps)
        for (const MapCollider& placed : map.colliders)
            checker.check({placed.collider, {Kind::Map, placed.collider.name}});
    for (const Tileset& tileset : project.tilesets)
        for (const auto& [corner, tile] : tileset.tiles)
            if (!tileset.tileShapes) // else they are checked in their own file
                checker.checkAll(tile->colliders, {Kind::Tile, tileset.labelOf(tile->rect)}, tile->colliderBox);
    for (const EntityDefinition& definition : project.definitions)
        if (definition.declared)
            checker.checkAll(definition.colliders, {Kind::Named, definition.name});
    for (const ShapeFile& file : project.shapeFiles)
        for (const ShapeEntry& entry : file.entries)
            if (file.kind == ShapeFileKind::Regions)
                checker.checkAll(entry.colliders, {Kind::Region, entry.name});
            else if (file.tileSize.x > 0)
                checker.checkAll(entry.colliders, {Kind::Tile, std::to_string(entry.variant)}, file.tileSize);
    for (const Character& character : project.characters)
        checker.checkAll({&character.body, 1}, {Kind::Named, character.name});
    for (const auto& clip : project.clips)
        for (const Hitbox& hitbox : clip->hitboxes)
            checker.checkAll(hitbox.colliders, {Kind::Hitbox, hitbox.name});
}

} // namespace tilescope
