#pragma once

#include "model/movement/devices.hpp"
#include "model/rules/borders.hpp"
#include "model/rules/role_shapes.hpp"

#include <deque>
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
    /// The door that it is part of.
    Device::Index door = Device::none;
};

/// What blocks one character on one map, and in a margin of the maps that adjoin it. It converts the world's shapes as
/// they are first asked for, so an instance belongs to one thread. Its answers change only with the open doors.
class Solids {
public:
    /// tilemap-parser finds a tile only from the cells around its own.
    enum class TileLookup { ByShape, FromOwnCell };
    struct Filter {
        /// The character's physics group, where that decides which colliders block it.
        std::optional<std::size_t> group;
        /// By name, since they hold for the neighbours too.
        std::vector<std::string> ignoredLayers;
        /// The entities of these block, and no others but by a rule.
        std::vector<std::size_t> definitions;
        TileLookup lookup = TileLookup::ByShape;
        /// The longer side of the character, which decides how wide the margin is.
        double bodySide = 0;
    };

    /// The project, the rules and the devices must outlive it.
    Solids(const Project& project, std::size_t map, const Rules& rules, const Devices& devices, Filter filter);
    Solids(const Solids&) = delete;
    Solids& operator=(const Solids&) = delete;
    ~Solids() = default;

    const CollisionWorld& world() const { return shapes().world(); }
    const RoleShapes& shapes() const { return parts_.front().shapes; }
    const Devices& devices() const { return devices_; }
    const Borders& borders() const { return borders_; }
    /// Those of the borders, whole, and then those of the neighbours.
    std::span<const Solid> walls() const { return walls_; }
    /// The frame and its margin. A character whose feet are in it meets all that it would in the neighbours' own.
    const Rect& surroundings() const { return surroundings_; }

    /// Sorted.
    const std::vector<Device::Index>& openDoors() const { return openDoors_; }
    void setOpenDoors(std::vector<Device::Index> doors) { openDoors_ = std::move(doors); }
    bool isOpen(Device::Index door) const { return std::ranges::binary_search(openDoors_, door); }
    Vec2 toWorld(Vec2 mapPoint) const { return mapPoint * scale_; }
    Rect toWorld(const Rect& area) const { return {toWorld(area.min), toWorld(area.max)}; }
    Vec2 toMap(Vec2 worldPoint) const { return worldPoint / scale_; }
    Rect toMap(const Rect& area) const { return {toMap(area.min), toMap(area.max)}; }
    Vec2 cellSize() const { return cellSize_; }
    /// Of the map's own; empty if nothing blocks. Of the walls, it takes in what is beside the frame.
    const Rect& bounds() const { return bounds_; }

    /// Replaces `found` with those whose bounds meet `area`. They live as long as this does.
    void gather(const Rect& area, std::vector<const Solid*>& found) const;
    using ShapeVisitor = std::function<void(const Polygon& points, bool oneWay)>;
    /// Visits the map's own outlines that may meet `area`. Unlike `gather` it keeps nothing, so it suits a whole map.
    void forEachShape(const Rect& area, const ShapeVisitor& visit) const;
    using RoleVisitor = std::function<void(const RoleShape&, const Polygon& points)>;
    /// Likewise for the shapes of every role but the devices', with the neighbours' and without the walls.
    void forEachWithRole(const Rect& area, const RoleVisitor& visit) const;
    /// Visits each shape of the devices that have an effect, the neighbours' too.
    void forEachDevice(const std::function<void(Device::Index, const Polygon& points)>& visit) const;
    bool mayHaveHazards() const { return mayHaveHazards_; }

private:
    using Bucket = std::vector<const Solid*>;

    /// The map itself, or a neighbour.
    struct Part {
        Part(const Project& project, std::size_t map, const Rules& rules, const Filter& filter);

        RoleShapes shapes;
        std::vector<std::size_t> ignoredLayers;
        /// Where its 0,0 is, and which part of it counts, in the pixels of the map itself.
        Vec2 offset{0, 0};
        Rect area = Rect::everywhere();
    };

    void addNeighbour(const Borders::Neighbour& neighbour, const Rules& rules);
    /// Whether the shape is there for this character at all.
    bool concerns(const Part& part, const RoleShape& shape) const;
    /// Visits those shapes, each with its transform to world pixels. `area` is in map pixels.
    void forEachOf(const Part& part, const Rect& area,
                   const std::function<void(const RoleShape&, const Transform&)>& visit) const;
    void visitOutlines(const Part& part, const Rect& area, const RoleVisitor& visit) const;
    const Solid& solidOf(const RoleShape& shape, const Transform& place) const;
    Rect besideFrame(const Solid& wall) const;
    const Bucket& bucketAt(Cell position) const;

    const Devices& devices_;
    Filter filter_;
    Vec2 cellSize_, scale_;
    /// In map pixels.
    double margin_;
    Borders borders_;
    double bucketSide_;
    bool mayHaveHazards_;
    /// The map itself is first.
    std::deque<Part> parts_;
    std::vector<Solid> walls_, doors_;
    std::vector<Device::Index> openDoors_;
    Rect bounds_, surroundings_;
    /// Of the solids of all parts.
    Rect bucketed_;
    /// Identical tiles that are stacked in a cell share one.
    mutable std::map<std::tuple<const Polygon*, Role, double, double, double, double, double, double>, Solid> solids_;
    mutable std::unordered_map<std::uint64_t, Bucket> buckets_;
};

/// A key for hashing.
inline std::uint64_t packed(Cell cell) {
    return std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32 | static_cast<std::uint32_t>(cell.y);
}

} // namespace tilescope
