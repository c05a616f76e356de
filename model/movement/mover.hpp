#pragma once

#include "model/movement/actor.hpp"
#include "model/movement/step.hpp"

namespace tilescope {

/// What stopped a character. Lengths are map pixels.
struct Obstacle {
    ColliderRef collider;
    /// How far the move would have gone into it.
    double depth = 0;
    /// How far the character would have to rise to get past; nothing for more than two cells or its own height.
    std::optional<double> height;
};

/// A walk with its names resolved: one character on one map. It belongs to one thread, and the project must outlive it.
class Mover {
public:
    /// Throws `Error` with the choices for a name that matches nothing.
    Mover(const Project& project, std::size_t map, const Walk& walk);
    Mover(const Mover&) = delete;
    Mover& operator=(const Mover&) = delete;
    ~Mover() = default;

    const Actor& actor() const { return actor_; }
    const Motion& motion() const { return motion_; }
    /// Keeps the solids, which do not depend on it. Throws `Error` for settings that are out of range.
    void setMotion(const Motion& motion);
    const Solids& solids() const { return solids_; }
    /// Of the tiles and the solids, in map pixels.
    const Rect& extent() const { return extent_; }
    /// Whether the format has no runtime of its own, so that a game may well move otherwise.
    bool isStandIn() const { return solids_.world().project().format.runtime == Runtime::Unknown; }

    /// At rest and not on the ground, at a position on the map.
    Stance standing(Vec2 mapFeet) const { return {solids_.toWorld(mapFeet)}; }
    /// The result depends on the arguments alone.
    Stride step(const Stance& from, const Controls& controls) const { return takeStep(from, controls, motion_, near_); }

    // These take the feet in world pixels.
    Rect mapBoxAt(Vec2 feet) const { return solids_.toMap(actor_.body.boxAt(feet)); }
    /// One that the body overlaps and cannot pass through, or null.
    const Solid* solidAt(Vec2 feet) const;
    /// Those within half a pixel.
    std::vector<ColliderRef> touching(Vec2 feet) const;
    /// Wholly below the lowest solid; in the top-down modes, wholly outside the tiles.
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
    Actor actor_;
    Motion motion_;
    Solids solids_;
    Rect extent_;
    mutable Surroundings near_{solids_, actor_.body};
};

/// A full jump on level ground, in world pixels.
struct JumpSize {
    double height = 0, length = 0;
};
/// Nothing if it does not come down within a minute.
std::optional<JumpSize> jumpSizeOf(const Motion& motion);

/// The map that `name` means, or else the walk's, or else the one that was opened. Throws `Error` with the choices.
std::size_t mapFor(const Project& project, const Walk& walk, const std::optional<std::string>& name = std::nullopt);

} // namespace tilescope
