#include "model/reach/grain.hpp"

#include "model/base/hash.hpp"

namespace tilescope {
namespace {

/// On the ground, rest has the band 0 and the speed of a run this one. Those between share the others.
constexpr int topSpeedBand = 4;

int bandOf(double value, double width) {
    return CellRange::cellAt({value / width, 0}).x;
}

/// Each of these multiplies the states in a square.
int kindsOfMove(const StandardMoves& moves) {
    const std::array has{moves.airAcceleration > 0, moves.settings.airJumps > 0, moves.canDash(),
                         moves.settings.jumpCut < 1};
    return static_cast<int>(std::ranges::count(has, true));
}

} // namespace

double searchUnit(const Mover& mover) {
    const Vec2 body = mover.actor().body.size();
    const double side = std::max({body.x, body.y, 4.0});
    return std::clamp(mover.solids().cellSize().x, side / 2, side * 1.5);
}

bool canStop(const Mover& mover, Stance stance) {
    constexpr int mostSteps = 2000;
    if (!mover.isStandard() || !GroundGrain(mover).hasInertia())
        return stance.onGround || isTopDown(mover.motion().mode);
    const int against = stance.moves.speedX > 0 ? -1 : 1;
    for (int step = 0; step < mostSteps && stance.onGround && !stance.hasEnded(); ++step) {
        if (stance.moves.speedX * against >= 0)
            return true;
        mover.advance(stance, {{against, 0}});
    }
    return false;
}

GroundGrain::GroundGrain(const Mover& mover)
    : pitch_(std::clamp(mover.motion().stride(), searchUnit(mover) / 8, searchUnit(mover) / 4)),
      ladderPitch_(searchUnit(mover) / 4), runSpeed_(std::max(1.0, mover.motion().settings.runSpeed)),
      hasInertia_(mover.motion().settings.acceleration > 0 || mover.standardMoves().friction > 0) {}

GroundGrain::Key GroundGrain::keyOf(const Stance& stance, Fit fit) const {
    constexpr double floorPitch = 2;
    constexpr double offRoundNumbers = 0.37; // or rounding would decide the bucket of many a footing
    const bool climbs = stance.moves.climbing;
    const Cell place =
        CellRange::cellAt(stance.feet / (climbs ? Vec2{ladderPitch_} : Vec2{pitch_, floorPitch}) + offRoundNumbers);
    const double speed = hasInertia_ && !climbs ? stance.moves.speedX / runSpeed_ : 0;
    const double size = std::abs(speed);
    const int band =
        size <= 1 ? bandOf(size * (topSpeedBand - 1), 1) + (size > 0 ? 1 : 0) : topSpeedBand + bandOf(size, 1);
    return {place.x, place.y,
            32 * (speed < 0 ? -band : band) + 8 * static_cast<int>(stance.atDevice) + (climbs ? 4 : 0) +
                (stance.onGround ? 2 : 0) + (fit == Fit::Edge ? 1 : 0)};
}

std::vector<GroundGrain::Key> GroundGrain::keysBeside(const Key& key, int columns) const {
    const int bands = hasInertia_ ? topSpeedBand : 0;
    std::vector<Key> keys;
    for (int band = -bands; band <= bands; ++band)
        for (const int edge : {0, 1})
            keys.push_back({key[0] + columns, key[1], 32 * band + (key[2] & 30) + edge});
    return keys;
}

AirGrain::AirGrain(const Mover& mover, int fineness)
    : moves_(mover.standardMoves()),
      pitch_(std::ldexp(searchUnit(mover) * (kindsOfMove(moves_) > 2 ? 0.75 : 0.5), -fineness)),
      speedBand_(std::ldexp(std::max(1.0, moves_.settings.runSpeed) / 2, -fineness),
                 1.5 * std::sqrt(2 * moves_.fallGravity * pitch_)) {}

FlightSet::Key AirGrain::keyOf(const Stance& stance, Beside beside) const {
    const MoveState& state = stance.moves;
    const Cell square = CellRange::cellAt(stance.feet / pitch_);
    // A rise goes by the height of its peak. That does not change along the arc, so errors do not add up.
    const bool rises = stance.speedY < 0;
    const int down = rises
                         ? bandOf(stance.feet.y - stance.speedY * stance.speedY / (2 * moves_.settings.gravity), pitch_)
                         : bandOf(stance.speedY, speedBand_.y);
    const bool keepsSpeed = moves_.airAcceleration > 0 || state.lockedSteps > 0;
    const double run = std::clamp(state.speedX, -moves_.settings.runSpeed, moves_.settings.runSpeed);
    const int across = keepsSpeed ? bandOf((run + (state.speedX - run) / 3) / speedBand_.x + 0.5, 1) : 0;
    std::uint64_t flags = std::min<std::uint64_t>(state.groundJumpSteps, 2); // the last step of grace is tried too
    for (const bool flag : {rises, state.canCutJump && moves_.settings.jumpCut < 1, state.lockedSteps > 0,
                            beside.wall && moves_.canWallJump(), beside.ladder})
        flags = 2 * flags + (flag ? 1 : 0);

    // A word has a byte for each of eight columns. In a byte, two bits for each count of jumps, without and with a
    // dash.
    // A flight that began with other moves may have used more jumps than these have.
    const int jumps = std::clamp(static_cast<int>(moves_.settings.airJumps) - state.airJumpsUsed, 0, 3);
    const int kind = 2 * jumps + (state.dashUsed ? 0 : 1);
    const std::uint64_t weaker = ((std::uint64_t{2} << kind) - 1) & (state.dashUsed ? 0x55 : 0xFF);
    const int shift = 8 * (square.x & 7);
    return {hashMix(hashMix(packed({down, across}), flags + (std::uint64_t{stance.contacts} << 8)),
                    packed({square.x >> 3, square.y})),
            std::uint64_t{1} << (kind + shift), weaker << shift};
}

} // namespace tilescope
