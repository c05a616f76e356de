#include "model/base/text.hpp"
#include "model/checks/check.hpp"
#include "model/scene/placement.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

constexpr double overhangLimit = 0.5; // px

/// A collider, and what its checks need to know of its owner.
struct Shape {
    const Collider& collider;
    /// Begins a sentence: "A shape of tile 5".
    std::string title;
    /// Set for a tile.
    std::optional<Vec2> tileSize;
    std::optional<Place> place;
};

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

class ShapeChecker {
public:
    ShapeChecker(const Project& project, FindingSink& sink) : project_(project), sink_(sink) {
        for (std::size_t index = 0; index < project.maps.size(); ++index)
            noteFirstUses(index);
    }

    void check(const Shape& shape) const {
        const Polygon& points = shape.collider.points;
        if (isDegenerate(points))
            return report(shape, Code::PolygonDegenerate,
                          fmt::format("has {} and no area, so it blocks nothing; redraw or delete it",
                                      counted(points.size(), "vertex", "vertices")));
        if (shape.tileSize)
            checkOverhang(shape);
        if (crossesItself(points))
            return report(shape, Code::PolygonSelfCrossing, "has edges that cross; reorder its vertices");
        const bool runtime = project_.format == Format::TilemapEditor;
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
    void checkAll(std::span<const Collider> colliders, const std::string& owner,
                  std::optional<Vec2> tileSize = std::nullopt) const {
        for (const Collider& collider : colliders) {
            const auto use = firstUses_.find(collider.source);
            check({collider, "A shape of " + owner, tileSize,
                   use != firstUses_.end() ? std::optional(use->second) : std::nullopt});
        }
    }

private:
    void noteFirstUses(std::size_t index) {
        const Map& map = project_.maps[index];
        const auto note = [&](std::span<const Collider> colliders, Vec2 at) {
            for (const Collider& collider : colliders)
                firstUses_.try_emplace(collider.source, Place{index, at});
        };
        std::vector<bool> seenKinds(map.tileKinds.size());
        for (const Layer& layer : map.layers)
            forEachTile(layer, [&](const TileSpot& spot) {
                if (!seenKinds[spot.kind])
                    note(map.tileKinds[spot.kind].colliders(), spot.corner + layer.offset);
                seenKinds[spot.kind] = true;
            });
        for (const Entity& entity : map.entities)
            if (const EntityDefinition* definition = project_.definitionOf(entity))
                note(definition->colliders, entity.pose.position);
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

    void checkOneWayTop(const Shape& shape) const {
        constexpr double slack = 0.5; // px, as in the runtime's ground checks
        Rect top;
        for (const Edge& edge : edgesOf(shape.collider.points))
            if (edge.normal.y < -0.5)
                top.include(Rect::spanning(edge.from, edge.to));
        if (top.size().y > slack)
            report(
                shape, Code::OneWaySlope,
                fmt::format(
                    "is one-way, and its top drops by {} px, where the basic platformer mode falls through; flatten it",
                    brief(top.size().y)));
    }

    void report(const Shape& shape, Code code, std::string_view problem,
                std::optional<Severity> severity = std::nullopt) const {
        sink_.add({code, shape.collider.source, fmt::format("{} {}", shape.title, problem), "",
                   shape.title + shape.collider.id, shape.place, severity});
    }

    const Project& project_;
    FindingSink& sink_;
    std::map<Source, Place> firstUses_;
};

} // namespace

void checkShapes(const Project& project, FindingSink& sink) {
    const ShapeChecker checker(project, sink);
    for (const Map& map : project.maps)
        for (const MapCollider& placed : map.colliders)
            checker.check({placed.collider, placed.collider.name.empty()
                                                ? "A collider of the map"
                                                : "Collider " + inQuotes(placed.collider.name)});
    if (project.format == Format::Lost) {
        for (const Tileset& tileset : project.tilesets)
            for (const auto& [corner, tile] : tileset.tiles)
                checker.checkAll(tile->colliders, fmt::format("tile {},{}", corner.first, corner.second),
                                 tile->colliderBox);
        for (const EntityDefinition& definition : project.definitions)
            checker.checkAll(definition.colliders, inQuotes(definition.name));
    }
    for (const ShapeFile& file : project.shapeFiles)
        for (const ShapeEntry& entry : file.entries)
            if (file.kind == ShapeFileKind::Regions)
                checker.checkAll(entry.colliders, "region " + inQuotes(entry.name));
            else if (file.tileSize.x > 0)
                checker.checkAll(entry.colliders, entry.name, file.tileSize);
    for (const Character& character : project.characters)
        checker.checkAll({&character.body, 1}, inQuotes(character.name));
    for (const auto& clip : project.clips)
        for (const Hitbox& hitbox : clip->hitboxes)
            checker.checkAll(hitbox.colliders, "hitbox " + inQuotes(hitbox.name));
}

} // namespace tilescope
