#pragma once

#include "model/movement/stance.hpp"
#include "model/movement/vicinity.hpp"

// The mode `standard`: a box that moves as most engines move one. docs/movement.md gives the order of a step.
namespace tilescope {

/// A `Motion` in the terms of one step: unset settings are filled in, and durations are counts of steps.
struct StandardMoves {
    explicit StandardMoves(const Motion& motion);

    /// How far from the feet, on each axis, a step on this terrain can look.
    double reachOn(const Terrain& terrain) const;
    bool canDash() const { return dashSteps > 0 && settings.dashSpeed > 0; }
    bool canWallJump() const { return settings.wallJumpUp > 0; }

    MoveSettings settings;
    double seconds, springShare;
    double friction, airAcceleration, fallGravity, airJumpSpeed, wallSlide;
    /// Of the steepest floor: its rise over its run, and how far its normal points up.
    double steepestSlope, floorNormal;
    std::uint16_t coyoteSteps, dashSteps, lockedSteps;
};

/// What a step did, besides moving.
struct StepDeeds {
    enum class Jump : std::uint8_t { None, FromGround, OffWall, InAir, DropThrough };
    Jump jump = Jump::None;
    bool beganDash = false, sprang = false;
    bool hitWall = false, hitCeiling = false;
    /// The move that it tried, across and down.
    Vec2 move{0, 0};
    /// The feet at which it died or sprang. In a long move they may lie on the way.
    Vec2 effectAt{0, 0};
};

/// Takes one step. The result depends on the stance, the controls, the moves and the terrain alone. The walk must not
/// have ended.
StepDeeds takeStandardStep(Stance& stance, const Controls& controls, const StandardMoves& moves, Vicinity& near);

/// The nearest feet outside all solids, at most `stepHeight` above or beside these; these if there are none.
Vec2 freedStart(Vec2 feet, const StandardMoves& moves, Vicinity& near);

} // namespace tilescope
