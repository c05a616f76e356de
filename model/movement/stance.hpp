#pragma once

#include "model/geometry/rect.hpp"

#include <cstdint>

namespace tilescope {

/// Whether a walk can go on here, and if not, why. No step of a `Mover` changes a stance whose walk has ended.
enum class Fate : std::uint8_t { Playing, Died, EnteredNeighbour, EnteredWarp };

/// Whether a character is in a device or touches one.
enum class AtDevice : std::uint8_t { No, Passable, ShutDoor };

/// What the mode `standard` keeps from step to step, beyond what the runtime's modes do.
struct MoveState {
    /// World pixels a second, to the right.
    double speedX = 0;
    // Each counts the steps that are left.
    std::uint16_t groundJumpSteps = 0, dashSteps = 0, lockedSteps = 0;
    std::uint8_t airJumpsUsed = 0;
    bool dashUsed = false;
    bool climbing = false;
    /// Whether it rises from a jump that letting go would cut.
    bool canCutJump = false;
    /// The buttons of the last step, since only a press acts.
    bool heldJump = false, heldDash = false;

    bool operator==(const MoveState&) const = default;
};

/// All of a character that a step depends on. In world pixels.
struct Stance {
    Vec2 feet{0, 0};
    /// Downward, per second.
    double speedY = 0;
    bool onGround = false;
    Fate fate = Fate::Playing;
    MoveState moves;
    // A step does not read these. A guided search notes in them which devices a move has met, by its guide's numbers,
    // and whether the character is at one now.
    std::uint32_t contacts = 0;
    AtDevice atDevice = AtDevice::No;
    /// Of `EnteredWarp`: its position among the game's devices.
    std::uint32_t warp = 0;

    bool isAtDevice() const { return atDevice != AtDevice::No; }
    bool hasEnded() const { return fate != Fate::Playing; }
    bool operator==(const Stance&) const = default;
};

} // namespace tilescope
