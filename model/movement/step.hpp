#pragma once

#include "model/movement/surroundings.hpp"
#include "model/movement/walk.hpp"

namespace tilescope {

/// All that a step depends on. In world pixels.
struct Stance {
    Vec2 feet{0, 0};
    /// Downward, per second.
    double speedY = 0;
    bool onGround = false;
    bool operator==(const Stance&) const = default;
};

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
};

/// One step, exactly as tilemap-parser 5.0.3 takes it. `near` is only where it keeps the solids that it looks at.
Stride takeStep(const Stance& from, const Controls& controls, const Motion& motion, Surroundings& near);

} // namespace tilescope
