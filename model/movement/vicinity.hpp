#pragma once

#include "model/movement/device_list.hpp"
#include "model/movement/square_slots.hpp"
#include "model/movement/terrain.hpp"

namespace tilescope {

/// Where a move first meets a piece.
struct Impact {
    const Terrain::Piece* piece = nullptr;
    /// Of the move, from 0 to 1.
    double share = 0;
    /// The feet, flush with the piece.
    Vec2 at{0, 0};
    /// Of the face that is met; zero if the move began inside the piece.
    Vec2 normal{0, 0};
    /// Null for a box.
    const Edge* face = nullptr;
};

/// Answers a step's questions about the terrain around one place. It keeps the pieces near the places that it has
/// looked at, so an instance belongs to one thread. Its answers never depend on that.
class Vicinity {
public:
    /// `reach` is how far from a place, on each axis, the questions about it go. `floorNormal` is how far the normal of
    /// a face must point up for it to be a floor. `openDoors` is sorted.
    Vicinity(const Terrain& terrain, double reach, double floorNormal, std::vector<Device::Index> openDoors = {});

    const Terrain& terrain() const { return *terrain_; }
    /// The questions that follow are about feet near these.
    void lookAround(Vec2 feet);

    bool isFloor(Vec2 normal) const { return -normal.y >= floorNormal_; }
    enum class OneWays { Stop, Ignored };
    /// A one-way piece stops only a move that comes into it through a floor. Of two that are met at once, a floor wins.
    std::optional<Impact> cast(Vec2 from, Vec2 move, OneWays oneWays) const;
    bool isInSolid(Vec2 feet) const;
    /// A hazard, ladder or spring that holds the feet, or null.
    const Terrain::Piece* zoneAt(Vec2 feet, Role role) const;
    /// Adds the devices that hold the feet.
    void addDevicesAt(Vec2 feet, DeviceList& devices) const;
    bool hasZones() const { return !zones_.empty(); }
    bool hasDevices() const { return hasDevices_; }

private:
    /// The pieces within reach of one square of a grid.
    struct Square {
        std::optional<Cell> position;
        std::size_t blockerCount = 0;
        bool hasDevices = false;
        std::vector<Terrain::Piece> pieces;
    };

    const Terrain* terrain_;
    double reach_, side_, floorNormal_;
    std::vector<Device::Index> openDoors_;
    SquareSlots<Square, 128, 64> squares_;
    std::span<const Terrain::Piece> blockers_, zones_;
    bool hasDevices_ = false;
};

} // namespace tilescope
