#pragma once

#include "model/reach/grain.hpp"

namespace tilescope {

/// Equal for stances that the search through a game takes for the same place.
using PlaceKey = GroundGrain::Key;

/// Makes the keys for one map and one set of moves. It keeps nothing of the mover.
class PlaceKeys {
public:
    explicit PlaceKeys(const Mover& mover)
        : grain_(mover), mode_(mover.motion().mode), unit_(searchUnit(mover)), body_(mover.actor().body.size()) {}

    /// Whether the key stands for a piece of ground or a ladder, rather than for the air.
    bool isGrounded(const Stance& stance) const {
        return mode_ == MoveMode::Standard ? isFooting(stance) : stance.onGround || isTopDown(mode_);
    }

    PlaceKey of(const Stance& stance) const {
        constexpr int air = 1 << 20; // above the kinds of the ground
        if (!isGrounded(stance)) {
            const bool isAtRest = stance.speedY == 0 && stance.moves.speedX == 0; // as at a start or a warp's end
            const Cell square = CellRange::cellAt(stance.feet / (isAtRest ? 1 : 2 * unit_));
            return {square.x, square.y, air + (isAtRest ? 2 : (stance.speedY < 0 ? 1 : 0))};
        }
        if (mode_ == MoveMode::Standard)
            return grain_.keyOf(stance, GroundGrain::Fit::Stride);
        // A square that is smaller than the body cannot lie on both sides of a wall.
        // From the side, a floor at a round height lies well inside one, since feet come to rest only near it.
        const Cell square = CellRange::cellAt(
            isTopDown(mode_) ? stance.feet / (0.75 * body_) : (stance.feet + Vec2{0, 0.7}) / Vec2{0.75 * body_.x, 2});
        return {square.x, square.y, static_cast<int>(stance.atDevice)};
    }

private:
    GroundGrain grain_;
    MoveMode mode_;
    double unit_;
    Vec2 body_;
};

} // namespace tilescope
