#pragma once

#include "model/collision/world.hpp"

#include <map>
#include <tuple>
#include <unordered_map>

namespace tilescope {

/// A collider as a moving character meets it, in world pixels.
struct Solid {
    Rect bounds;
    bool oneWay = false;
    /// The runtime tests a tile only from the cells around its own, however far its shape reaches.
    std::optional<Cell> home;
    Polygon points;
    /// With the runtime's normals, which may point into a concave shape.
    std::vector<Edge> edges;
    ColliderRef ref;
};

/// What blocks one character on one map. It converts the world's shapes as they are first asked for, so an instance
/// belongs to one thread. Its answers never change.
class Solids {
public:
    struct Filter {
        /// The character's physics group, where that decides what blocks it.
        std::optional<std::size_t> group;
        std::vector<std::size_t> ignoredLayers;
        /// The entities of these block, and no others.
        std::vector<std::size_t> definitions;
    };

    Solids(const CollisionWorld& world, Filter filter);
    Solids(const Solids&) = delete;
    Solids& operator=(const Solids&) = delete;
    ~Solids() = default;

    const CollisionWorld& world() const { return world_; }
    Vec2 toWorld(Vec2 mapPoint) const { return mapPoint * scale_; }
    Rect toWorld(const Rect& area) const { return {toWorld(area.min), toWorld(area.max)}; }
    Vec2 toMap(Vec2 worldPoint) const { return worldPoint / scale_; }
    Rect toMap(const Rect& area) const { return {toMap(area.min), toMap(area.max)}; }
    Vec2 cellSize() const { return cellSize_; }
    /// Empty if nothing blocks.
    const Rect& bounds() const { return bounds_; }

    /// Replaces `found` with those whose bounds meet `area`. They live as long as this does.
    void gather(const Rect& area, std::vector<const Solid*>& found) const;
    using ShapeVisitor = std::function<void(const Polygon& points, bool oneWay)>;
    /// Visits the outlines that may meet `area`. Unlike `gather` it keeps nothing, so it suits a pass over a whole map.
    void forEachShape(const Rect& area, const ShapeVisitor& visit) const;

private:
    using Bucket = std::vector<const Solid*>;

    bool admits(const PlacedCollider& placed) const;
    Transform worldPlacement(const PlacedCollider& placed) const;
    const Solid& solidOf(const PlacedCollider& placed) const;
    const Bucket& bucketAt(Cell position) const;

    CollisionWorld world_;
    Filter filter_;
    Vec2 cellSize_, scale_;
    double bucketSide_;
    Rect bounds_;
    /// Identical tiles that are stacked in a cell share one.
    mutable std::map<std::tuple<const Collider*, double, double, double, double, double, double>, Solid> solids_;
    mutable std::unordered_map<std::uint64_t, Bucket> buckets_;
};

/// A key for hashing.
inline std::uint64_t packed(Cell cell) {
    return std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32 | static_cast<std::uint32_t>(cell.y);
}

} // namespace tilescope
