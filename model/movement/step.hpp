#pragma once

#include "model/movement/standard_step.hpp"
#include "model/movement/surroundings.hpp"
#include "model/walk/walk.hpp"

namespace tilescope {

/// A move that a solid refused.
struct Refusal {
    const Solid* solid = nullptr;
    /// The feet at which the body overlapped it.
    Vec2 tried{0, 0};
};

struct Stride {
    Stance to;
    /// In the top-down modes any refusal is a wall.
    std::optional<Refusal> wall, ceiling;
    /// The runtime's modes have none but a jump from the ground and death.
    StepDeeds deeds;
    /// Whether no solid was near enough to matter, so that another push of the stick would have changed only x. Only
    /// the runtime's platformer modes tell.
    bool wasInOpenAir = false;
};

/// How far the steepest floor rises for each pixel across.
double steepestRiseOf(const MoveSettings& settings);

/// A motion in one of the runtime's modes, with what each step would otherwise work out again.
struct RuntimeMoves {
    const Motion& motion;
    double steepestRise;
};

/// What a step in a top-down mode adds to the feet, if nothing is in its way.
inline Vec2 topDownMove(const Controls& controls, const Motion& motion) {
    return controls.stick * motion.settings.runSpeed * motion.stepSeconds;
}

/// One step, exactly as tilemap-parser 5.0.3 takes it. `near` is only where it keeps the solids that it looks at.
Stride takeStep(const Stance& from, const Controls& controls, const RuntimeMoves& moves, Surroundings& near);

} // namespace tilescope
