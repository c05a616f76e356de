#pragma once

#include "model/rules/borders.hpp"
#include "model/rules/role_shapes.hpp"

#include <map>
#include <tuple>
#include <unordered_map>

namespace tilescope {

/// A shape that blocks, as a moving character meets it, in world pixels.
struct Solid {
    Rect bounds;
    bool oneWay = false;
    /// The runtime tests a tile only from the cells around its own, however far its shape reaches.
    std::optional<Cell> home;
    Polygon points;
    /// With the runtime's normals, which may point into a concave shape.
    std::vector<Edge> edges;
    /// As `RoleShape::thing`; the map itself for a wall that the rules put round it.
    Item thing;
};

/// What blocks one character on one map. It converts the world's shapes as they are first asked for, so an instance
/// belongs to one thread. Its answers never change.
class Solids {
public:
    /// tilemap-parser finds a tile only from the cells around its own.
    enum class TileLookup { ByShape, FromOwnCell };
    struct Filter {
        /// The character's physics group, where that decides which colliders block it.
        std::optional<std::size_t> group;
        std::vector<std::size_t> ignoredLayers;
        /// The entities of these block, and no others but by a rule.
        std::vector<std::size_t> definitions;
        TileLookup lookup = TileLookup::ByShape;
    };

    /// The project and the rules must outlive it.
    Solids(const Project& project, std::size_t map, const Rules& rules, Filter filter);
    Solids(const Solids&) = delete;
    Solids& operator=(const Solids&) = delete;
    ~Solids() = default;

    const CollisionWorld& world() const { return shapes_.world(); }
    const RoleShapes& shapes() const { return shapes_; }
    const Borders& borders() const { return borders_; }
    /// Those of the borders, whole.
    std::span<const Solid> walls() const { return walls_; }
    Vec2 toWorld(Vec2 mapPoint) const { return mapPoint * scale_; }
    Rect toWorld(const Rect& area) const { return {toWorld(area.min), toWorld(area.max)}; }
    Vec2 toMap(Vec2 worldPoint) const { return worldPoint / scale_; }
    Rect toMap(const Rect& area) const { return {toMap(area.min), toMap(area.max)}; }
    Vec2 cellSize() const { return cellSize_; }
    /// Empty if nothing blocks. Of the walls, it takes in what is beside the frame.
    const Rect& bounds() const { return bounds_; }

    /// Replaces `found` with those whose bounds meet `area`. They live as long as this does.
    void gather(const Rect& area, std::vector<const Solid*>& found) const;
    using ShapeVisitor = std::function<void(const Polygon& points, bool oneWay)>;
    /// Visits the outlines that may meet `area`. Unlike `gather` it keeps nothing, so it suits a pass over a whole map.
    void forEachShape(const Rect& area, const ShapeVisitor& visit) const;
    /// Likewise for the shapes of every role, without the walls.
    void forEachWithRole(const Rect& area,
                         const std::function<void(const RoleShape&, const Polygon& points)>& visit) const;
    bool mayHaveHazards() const { return mayHaveHazards_; }

private:
    using Bucket = std::vector<const Solid*>;

    /// Whether the shape is there for this character at all, and whether it blocks.
    bool concerns(const RoleShape& shape) const;
    bool admits(const RoleShape& shape) const { return blocksMoves(shape.role) && concerns(shape); }
    Transform worldPlacement(const RoleShape& shape) const;
    const Solid& solidOf(const RoleShape& shape) const;
    Rect besideFrame(const Solid& wall) const;
    const Bucket& bucketAt(Cell position) const;

    RoleShapes shapes_;
    Borders borders_;
    Filter filter_;
    Vec2 cellSize_, scale_;
    double bucketSide_;
    bool mayHaveHazards_;
    std::vector<Solid> walls_;
    Rect bounds_;
    /// Identical tiles that are stacked in a cell share one.
    mutable std::map<std::tuple<const Polygon*, Role, double, double, double, double, double, double>, Solid> solids_;
    mutable std::unordered_map<std::uint64_t, Bucket> buckets_;
};

/// A key for hashing.
inline std::uint64_t packed(Cell cell) {
    return std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32 | static_cast<std::uint32_t>(cell.y);
}

} // namespace tilescope
