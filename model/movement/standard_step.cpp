#include "model/movement/standard_step.hpp"

#include "model/movement/sweeps.hpp"

#include <cassert>

namespace tilescope {
namespace {

/// How far below its feet a character that pushes down finds a ladder.
constexpr double ladderGrip = 1;

std::uint16_t stepsIn(double seconds, double stepSeconds) {
    return static_cast<std::uint16_t>(std::lround(seconds / stepSeconds));
}

double approached(double value, double goal, double most) {
    return value < goal ? std::min(value + most, goal) : std::max(value - most, goal);
}

class StandardStep {
public:
    StandardStep(Stance& stance, const Controls& controls, const StandardMoves& moves, Vicinity& near)
        : now_(stance), state_(stance.moves), controls_(controls), moves_(moves), settings_(moves.settings),
          near_(near), from_(stance.feet) {}

    StepDeeds take() {
        near_.lookAround(from_);
        if (state_.dashSteps == 0)
            climbOrDash();
        if (state_.dashSteps > 0) {
            --state_.dashSteps;
        } else {
            changeSpeed();
            jump();
        }
        state_.heldJump = controls_.jump;
        state_.heldDash = controls_.dash;
        move();
        restore();
        if (near_.hasZones())
            meetZones();
        return deeds_;
    }

private:
    using OneWays = Vicinity::OneWays;
    using Jump = StepDeeds::Jump;

    bool isOnLadder() const {
        return near_.zoneAt(from_, Role::Ladder) != nullptr ||
               (controls_.stick.y > 0 && near_.zoneAt(from_ + Vec2{0, ladderGrip}, Role::Ladder) != nullptr);
    }
    bool touchesWall(double way) const {
        const auto impact = near_.cast(from_, {std::copysign(touchGap, way), 0}, OneWays::Ignored);
        return impact && !near_.isFloor(impact->normal) && !near_.isFloor(-impact->normal);
    }
    bool standsOnOneWaysAlone() const { return now_.onGround && !sweepDown(near_, from_, 0, OneWays::Ignored).stopped; }

    void climbOrDash() {
        state_.climbing = (state_.climbing || controls_.stick.y != 0) && isOnLadder();
        if (state_.climbing || !controls_.dash || state_.heldDash || controls_.stick.x == 0 || state_.dashUsed ||
            !moves_.canDash())
            return;
        state_.speedX = std::copysign(settings_.dashSpeed, controls_.stick.x);
        now_.speedY = 0;
        state_.dashSteps = moves_.dashSteps;
        state_.lockedSteps = 0;
        state_.dashUsed = deeds_.beganDash = true;
    }

    void changeSpeed() {
        const bool isLocked = state_.lockedSteps > 0;
        if (isLocked)
            --state_.lockedSteps;
        if (state_.climbing) {
            state_.speedX = controls_.stick.x * settings_.climbSpeed;
            now_.speedY = controls_.stick.y * settings_.climbSpeed;
            state_.canCutJump = false;
            return;
        }
        const double x = controls_.stick.x;
        if (!isLocked) {
            const double onGround = x != 0 ? settings_.acceleration : moves_.friction;
            const double rate = now_.onGround ? onGround : moves_.airAcceleration;
            state_.speedX = rate == 0 ? x * settings_.runSpeed
                                      : approached(state_.speedX, x * settings_.runSpeed, rate * moves_.seconds);
        }
        now_.speedY += (now_.speedY < 0 ? settings_.gravity : moves_.fallGravity) * moves_.seconds;
        const bool slides = moves_.wallSlide != settings_.fallSpeed && x != 0 && now_.speedY > 0 && touchesWall(x);
        now_.speedY = std::min(now_.speedY, slides ? moves_.wallSlide : settings_.fallSpeed);
    }

    void jump() {
        if (!controls_.jump && std::exchange(state_.canCutJump, false) && now_.speedY < 0)
            now_.speedY *= settings_.jumpCut;
        if (!controls_.jump || state_.heldJump)
            return;
        if (settings_.dropThrough && controls_.stick.y > 0 && !state_.climbing && standsOnOneWaysAlone()) {
            deeds_.jump = Jump::DropThrough;
            state_.groundJumpSteps = 0;
        } else if (state_.climbing || state_.groundJumpSteps > 0) {
            takeOff(Jump::FromGround, settings_.jumpSpeed);
        } else if (moves_.canWallJump() && touchesWall(-1) != touchesWall(1)) {
            state_.speedX = touchesWall(-1) ? settings_.wallJumpOut : -settings_.wallJumpOut;
            state_.lockedSteps = moves_.lockedSteps;
            takeOff(Jump::OffWall, settings_.wallJumpUp);
        } else if (state_.airJumpsUsed < settings_.airJumps) {
            ++state_.airJumpsUsed;
            takeOff(Jump::InAir, moves_.airJumpSpeed);
        }
    }

    void takeOff(Jump kind, double speed) {
        deeds_.jump = kind;
        now_.speedY = -speed;
        state_.groundJumpSteps = 0;
        state_.climbing = false;
        state_.canCutJump = true;
    }

    void move() {
        const bool passesOneWays = state_.climbing || deeds_.jump == Jump::DropThrough;
        const OneWays oneWays = passesOneWays ? OneWays::Ignored : OneWays::Stop;
        const bool leavesGround = now_.onGround && !passesOneWays;
        deeds_.move = Vec2{state_.speedX, now_.speedY} * moves_.seconds;
        if (deeds_.move.x != 0) {
            const Swept across =
                sweepAcross(near_, from_, deeds_.move.x, now_.onGround ? settings_.stepHeight : 0, oneWays);
            now_.feet = across.feet;
            deeds_.hitWall = across.stopped;
            state_.speedX = across.stopped ? 0 : state_.speedX;
        }
        corner_ = now_.feet;
        const bool rises = now_.speedY < 0;
        Swept swept =
            rises ? sweepUp(near_, corner_, -deeds_.move.y) : sweepDown(near_, corner_, deeds_.move.y, oneWays);
        if (leavesGround && !rises && !swept.stopped)
            if (const auto floor = floorFollowed(near_, from_, corner_, settings_.groundSnap, moves_.steepestSlope))
                swept = {*floor, true};
        now_.feet = swept.feet;
        now_.speedY = swept.stopped ? 0 : now_.speedY;
        now_.onGround = swept.stopped && !rises;
        deeds_.hitCeiling = swept.stopped && rises;
    }

    void restore() {
        state_.canCutJump = state_.canCutJump && now_.speedY < 0;
        if (now_.onGround || state_.climbing) {
            state_.groundJumpSteps = moves_.coyoteSteps + 1;
            state_.airJumpsUsed = 0;
            state_.dashUsed = false;
        } else if (state_.groundJumpSteps > 0) {
            --state_.groundJumpSteps;
        }
    }

    /// What the box overlaps at the end of the step. A move that is longer than the box is also looked at on the way,
    /// lest it pass over something.
    const Terrain::Piece* zoneMet(Role role) {
        const Vec2 size = near_.terrain().boxSize();
        for (const auto& [start, end, side] : {std::tuple(from_, corner_, size.x), {corner_, now_.feet, size.y}}) {
            const double distance = std::max(std::abs(end.x - start.x), std::abs(end.y - start.y));
            const int parts = distance > side ? static_cast<int>(distance / side) + 1 : 0;
            for (int part = 1; part <= parts; ++part) {
                deeds_.effectAt = start + (end - start) * (static_cast<double>(part) / parts);
                if (const Terrain::Piece* zone = near_.zoneAt(deeds_.effectAt, role))
                    return zone;
            }
        }
        deeds_.effectAt = now_.feet;
        return near_.zoneAt(now_.feet, role);
    }

    void meetZones() {
        if (zoneMet(Role::Deadly) != nullptr) {
            now_.fate = Fate::Died;
        } else if (const Terrain::Piece* spring = now_.speedY >= 0 ? zoneMet(Role::Spring) : nullptr) {
            now_.speedY = -spring->speed * moves_.springShare;
            now_.onGround = false;
            state_ = {.speedX = state_.speedX,
                      .lockedSteps = state_.lockedSteps,
                      .heldJump = state_.heldJump,
                      .heldDash = state_.heldDash};
            deeds_.sprang = true;
        }
    }

    Stance& now_;
    MoveState& state_;
    const Controls& controls_;
    const StandardMoves& moves_;
    const MoveSettings& settings_;
    Vicinity& near_;
    /// The feet before the step, and after its move across.
    Vec2 from_, corner_{0, 0};
    StepDeeds deeds_;
};

} // namespace

StandardMoves::StandardMoves(const Motion& motion)
    : settings(motion.settings), seconds(motion.stepSeconds), springShare(motion.springShare),
      friction(settings.friction.value_or(settings.acceleration)),
      airAcceleration(settings.airAcceleration.value_or(settings.acceleration)),
      fallGravity(settings.fallGravity.value_or(settings.gravity)),
      airJumpSpeed(settings.airJumpSpeed.value_or(settings.jumpSpeed)),
      wallSlide(settings.wallSlide.value_or(settings.fallSpeed)),
      steepestSlope(std::tan(settings.maxSlope * std::numbers::pi / 180)),
      // A slope of exactly the limit is a floor, however its normal was rounded.
      floorNormal(std::cos(settings.maxSlope * std::numbers::pi / 180) - 1e-9),
      coyoteSteps(static_cast<std::uint16_t>(settings.coyote / seconds + 1e-9)),
      dashSteps(stepsIn(settings.dashTime, seconds)), lockedSteps(stepsIn(settings.wallJumpLock, seconds)) {}

double StandardMoves::reachOn(const Terrain& terrain) const {
    const double across =
        seconds * std::max({settings.runSpeed, settings.dashSpeed, settings.wallJumpOut, settings.climbSpeed});
    const double upOrDown =
        seconds * std::max({settings.fallSpeed, wallSlide, settings.jumpSpeed, airJumpSpeed, settings.wallJumpUp,
                            settings.climbSpeed, terrain.fastestSpring() * springShare});
    const double moved = terrain.hasSlopes() ? across * (1 + steepestSlope) + upOrDown : std::max(across, upOrDown);
    return moved + std::max(settings.stepHeight, settings.groundSnap) + ladderGrip;
}

StepDeeds takeStandardStep(Stance& stance, const Controls& controls, const StandardMoves& moves, Vicinity& near) {
    assert(!stance.hasEnded());
    return StandardStep(stance, controls, moves, near).take();
}

Vec2 freedStart(Vec2 feet, const StandardMoves& moves, Vicinity& near) {
    near.lookAround(feet);
    if (!near.isInSolid(feet))
        return feet;
    constexpr int tries = 8;
    for (const Vec2 way : {Vec2{0, -1}, Vec2{-1, 0}, Vec2{1, 0}}) {
        for (int part = 1; part <= tries; ++part) {
            const Vec2 clear = feet + way * (moves.settings.stepHeight * part / tries);
            if (const auto back = near.cast(clear, feet - clear, Vicinity::OneWays::Ignored);
                back && !near.isInSolid(clear))
                return back->at;
        }
    }
    return feet;
}

} // namespace tilescope
