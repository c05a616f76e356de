#pragma once

#include "model/movement/actor.hpp"
#include "model/movement/step.hpp"

namespace tilescope {

/// What stopped a character. Lengths are map pixels.
struct Obstacle {
    /// As `Solid::thing`.
    Item thing;
    /// How far the move would have gone into it.
    double depth = 0;
    /// How far the character would have to rise to get past; nothing for more than two cells or its own height.
    std::optional<double> height;
};

/// A walk with its names resolved: one character on one map. It belongs to one thread, and the project, the rules
/// and the devices must outlive it. It knows where devices are, and a `Playfield` gives them their effects.
class Mover {
public:
    /// Where a walk ends as `EnteredNeighbour`: as soon as it is in another map, or only past the margin.
    enum class Range { OwnMap, Surroundings };

    /// Throws `Error` with the choices for a character or a definition that matches nothing.
    Mover(const Project& project, std::size_t map, const Rules& rules, const Devices& devices, const Walk& walk);
    Mover(const Mover&) = delete;
    Mover& operator=(const Mover&) = delete;
    ~Mover() = default;

    const Actor& actor() const { return actor_; }
    const Motion& motion() const { return motion_; }
    /// Keeps the solids and the terrain, so it cannot change to or from `standard`. Throws `Error` for settings that
    /// are out of range.
    void setMotion(const Motion& motion);
    /// Sorted. All others are shut.
    void setOpenDoors(const std::vector<Device::Index>& doors);
    void setRange(Range range) { range_ = range; }
    Range range() const { return range_; }
    std::size_t map() const { return solids_.world().mapIndex(); }
    const Solids& solids() const { return solids_; }
    const Rules& rules() const { return rules_; }
    const Terrain& terrain() const { return terrain_; }
    const StandardMoves& standardMoves() const { return moves_; }
    bool isStandard() const { return motion_.mode == MoveMode::Standard; }
    /// In world pixels, the lower edge of all that can stop, kill or carry a character, and of its goals.
    double bottom() const { return bottom_; }
    /// Of the tiles and the solids, in map pixels.
    const Rect& extent() const { return extent_; }
    /// Whether this is not the movement of the format's own runtime, so that a game may well move otherwise.
    bool isStandIn() const {
        return isStandard() || solids_.world().project().format.runtime != Runtime::TilemapParser;
    }

    /// At rest and not on the ground, at a position on the map. `standard` moves it out of a solid that it is barely
    /// in.
    Stance standing(Vec2 mapFeet) const;
    /// The result depends on the arguments and on what has been set, and on nothing else.
    Stride step(const Stance& from, const Controls& controls) const;
    /// The same for `standard` alone, in place. It is faster, since it does not look for the solid that refused a move.
    StepDeeds advance(Stance& stance, const Controls& controls) const;

    /// Right after that: whether the step can have met a device.
    bool wasNearDevice() const { return vicinity_.hasDevices(); }

    // These take the feet in world pixels.
    Rect mapBoxAt(Vec2 feet) const { return solids_.toMap(actor_.body.boxAt(feet)); }
    /// One that the body overlaps and cannot pass through, or null.
    const Solid* solidAt(Vec2 feet) const;
    /// Top-down: whether no step from there can meet a solid, a hazard, a device or another map.
    bool isInTheOpen(Vec2 feet) const;
    /// Those within half a pixel.
    std::vector<Item> touching(Vec2 feet) const;
    /// Whether the box overlaps a hazard or a spring, or its middle line a ladder.
    bool isIn(Role role, Vec2 feet) const;
    /// The thing that it then overlaps.
    std::optional<RoleShape> causeOf(Role role, Vec2 feet) const;
    /// Those that the box is in or, for a door, touches. The lists of these three last until the next step or question.
    std::span<const Device::Index> devicesAt(Vec2 feet) const;
    /// Those that it meets on a straight way.
    std::span<const Device::Index> devicesAlong(Vec2 from, Vec2 to) const;
    /// Those of a step, and the doors that refused it.
    std::span<const Device::Index> devicesMet(Vec2 from, const Stride& stride) const;

    /// The adjoining map that it has gone into.
    std::optional<std::size_t> neighbourAt(Vec2 feet) const;
    /// Wholly below `bottom`; in the top-down modes, wholly outside the tiles. In a neighbour it has not.
    bool hasLeftMap(Vec2 feet) const;
    /// The least move along `way`, of length 1, that frees the body; nothing if `most` does not.
    std::optional<double> clearance(Vec2 feet, Vec2 way, double most) const;

    Obstacle obstacleOf(const Stance& from, const Refusal& refusal) const;
    /// The solid that holds the character, if no input moves it.
    const Solid* heldBy(const Stance& stance) const;
    /// Whether it is on the ground only by an exact tie. In `platformer-slide`, a side of the body that is within
    /// 0.01 px of a wall finds a floor on top of each of the wall's tiles. Round numbers do that, and a player cannot.
    bool standsByATie(const Stance& stance) const;

private:
    Stride stepStandard(const Stance& from, const Controls& controls) const;
    Stride stepAsRuntime(const Stance& from, const Controls& controls) const;
    /// The warp that a move comes into from outside, unless that needs a press of `use`.
    std::optional<Device::Index> warpEntered(Vec2 from, Vec2 to) const;
    /// Ends a walk that has come into a warp or another map.
    void noteDeparture(Vec2 from, Stance& to) const;
    /// Adds to `met_`. A move that is longer than the box is also looked at on the way.
    void addDevicesAlong(Vec2 from, Vec2 to) const;
    Vicinity freshVicinity() const;
    /// The feet for the runtime's tests, in which a body overlaps some sides of what it only touches.
    Vec2 probeAt(Vec2 feet) const;

    const Rules& rules_;
    Motion motion_;
    Actor actor_;
    Solids solids_;
    Terrain terrain_;
    StandardMoves moves_;
    /// Kept, since every step needs it.
    double steepestRise_ = steepestRiseOf(motion_.settings);
    /// The body; in `standard` a hair smaller, since that ends flush with what stops it.
    Body probe_;
    Rect extent_;
    double bottom_;
    mutable Surroundings near_{solids_, probe_};
    mutable Vicinity vicinity_;
    mutable DeviceList met_;
    Range range_ = Range::OwnMap;
};

} // namespace tilescope
