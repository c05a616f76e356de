#include "model/movement/step.hpp"

// The order of the tests and the number of halvings are the runtime's. Changing one changes where a walk ends.

namespace tilescope {
namespace {

/// Moves `free` toward `stuck` as far as `test` allows. Neither end is tested.
template <class Test>
double halve(double free, double stuck, int times, Test test) {
    for (int round = 0; round < times; ++round) {
        const double middle = (free + stuck) / 2;
        (test(middle) ? stuck : free) = middle;
    }
    return free;
}

/// One step of either platformer mode.
class PlatformStep {
public:
    /// `stride` must start out at `from`.
    PlatformStep(const Stance& from, const Controls& controls, const RuntimeMoves& moves, Surroundings& near,
                 Stride& stride)
        : settings_(moves.motion.settings), seconds_(moves.motion.stepSeconds), steepestRise_(moves.steepestRise),
          near_(near), from_(from), stride_(stride), jumps_(from.onGround && controls.jump) {
        if (!from.onGround)
            now_.speedY = std::min(from.speedY + settings_.gravity * seconds_, settings_.fallSpeed);
        else if (jumps_)
            now_.speedY = -settings_.jumpSpeed;
        move_ = {controls.stick.x * settings_.runSpeed * seconds_, now_.speedY * seconds_};
    }

    /// Takes the step if that is all there is to it, as it is for most of those that a search tries.
    bool passesThroughOpenAir() {
        if (from_.onGround || now_.speedY == 0) // at rest, it looks farther down for a floor
            return false;
        const double across = std::abs(settings_.runSpeed * seconds_);
        const double up = std::max({settings_.groundSnap, settings_.stepHeight, across * steepestRise_ + hover});
        if (!near_.isClear({from_.feet + Vec2{-across, std::min(move_.y, 0.0) - up},
                            from_.feet + Vec2{across, std::max(move_.y, 0.0) + settings_.groundSnap}}))
            return false;
        now_.feet += move_;
        stride_.wasInOpenAir = true;
        return true;
    }

    void plain() {
        near_.lookAround(from_.feet,
                         {std::abs(move_.x), std::abs(move_.y) + 2 * settings_.groundSnap + settings_.stepHeight});
        moveUpOrDown(moveAcross());
        if (!now_.onGround && std::max(now_.speedY, 0.0) * seconds_ <= settings_.groundSnap)
            snap();
    }

    void sliding() {
        const double reach = std::abs(move_.x) * steepestRise_ + hover;
        const double up = std::max(settings_.stepHeight, reach);
        const double down = std::max(settings_.groundSnap, reach);
        near_.lookAround(from_.feet,
                         {std::abs(move_.x), std::abs(move_.y) + 2 * std::max(up, down) + 2 * settings_.stepHeight});
        if (move_.x != 0)
            followFloor(up, down);
        const double y = now_.feet.y;
        now_.onGround = false;
        if (jumps_ || now_.speedY < 0) {
            now_.feet.y += move_.y;
            if (const Solid* above = near_.solid(now_.feet)) {
                stride_.ceiling = {above, now_.feet};
                now_.feet.y = halve(y, y + move_.y, 10, [&](double at) { return isSolid(at); });
                now_.speedY = 0;
            }
        } else if (now_.speedY > 0) {
            now_.feet.y += move_.y;
            if (standOnGround(now_.feet.y, move_.y + up, hover, y))
                land(now_.feet.y);
            else if (isBlocked(now_.feet.y, y))
                land(halve(y, y + move_.y, 10, [&](double at) { return isBlocked(at, y); }));
        } else {
            now_.onGround = standOnGround(y, up, down, y);
        }
    }

private:
    /// How far `platformer-slide` keeps the feet above a floor.
    static constexpr double hover = 0.01;
    enum class Lift { None, Stepped };

    bool isSolid(double y) const { return near_.solid({now_.feet.x, y}) != nullptr; }
    bool isBlocked(double y, double from) const { return near_.blocked({now_.feet.x, y}, from) != nullptr; }
    double halveToFloor(double free, double stuck) const {
        return halve(free, stuck, 8, [&](double at) { return isBlocked(at, from_.feet.y); });
    }
    void land(double y) { now_ = {{now_.feet.x, y}, 0, true}; }

    Lift moveAcross() {
        const Vec2 tried{from_.feet.x + move_.x, from_.feet.y - settings_.groundSnap};
        const Solid* wall = move_.x != 0 ? near_.solid(tried) : nullptr;
        if (wall != nullptr) {
            if (const Solid* higher = near_.solid({tried.x, tried.y - settings_.stepHeight})) {
                stride_.wall = {higher, tried};
                return Lift::None;
            }
        }
        now_.feet.x = tried.x;
        return wall != nullptr ? Lift::Stepped : Lift::None;
    }

    void moveUpOrDown(Lift lift) {
        const double y = from_.feet.y;
        now_.feet.y = (lift == Lift::Stepped ? y - settings_.stepHeight : y) + move_.y;
        const Solid* hit = now_.speedY > 0 ? near_.blocked(now_.feet, y, 0) : near_.solid(now_.feet);
        if (hit == nullptr) {
            now_.onGround = false;
        } else if (now_.speedY > 0) {
            land(halveToFloor(y, y + move_.y));
        } else {
            if (now_.speedY < 0)
                stride_.ceiling = {hit, now_.feet};
            now_.feet.y = lift == Lift::Stepped
                              ? halve(y - settings_.stepHeight, y, 8, [&](double at) { return isSolid(at); })
                              : y;
            now_.onGround = now_.speedY == 0;
            now_.speedY = 0;
        }
    }

    void snap() {
        const double y = now_.feet.y;
        const double pull = settings_.groundSnap;
        if (isBlocked(y, from_.feet.y))
            land(isBlocked(y - pull, from_.feet.y) ? y : halveToFloor(y - pull, y));
        else if (isBlocked(y + pull, from_.feet.y))
            land(halveToFloor(y, y + pull));
    }

    bool standOnGround(double y, double up, double down, std::optional<double> from) {
        const auto floor = near_.ground({now_.feet.x, y}, {up, down, from, settings_.maxSlope});
        if (floor)
            now_.feet.y = *floor - hover;
        return floor.has_value();
    }

    void followFloor(double up, double down) {
        const double y = from_.feet.y;
        now_.feet.x += move_.x;
        if (from_.onGround && !jumps_)
            standOnGround(y, up, down, y);
        const Refusal refusal{near_.solid(now_.feet), now_.feet};
        const double span = settings_.stepHeight + hover;
        if (refusal.solid != nullptr &&
            (!standOnGround(y - settings_.stepHeight, span, span, std::nullopt) || isSolid(now_.feet.y))) {
            stride_.wall = refusal;
            now_.feet = from_.feet;
        }
    }

    const MoveSettings& settings_;
    double seconds_, steepestRise_;
    Surroundings& near_;
    const Stance& from_;
    Stride& stride_;
    Stance& now_ = stride_.to;
    bool jumps_;
    Vec2 move_{0, 0};
};

/// What is left of `move` after turning it along what it meets.
Vec2 deflected(Vec2 feet, Vec2 move, const Surroundings& near) {
    constexpr int tries = 4;
    constexpr double least = 0.01;
    for (int attempt = 0; attempt < tries && (std::abs(move.x) >= least || std::abs(move.y) >= least); ++attempt) {
        const std::vector<const Solid*> hits = near.all(feet + move);
        if (hits.empty())
            return move;
        const std::vector<Edge>& edges = hits.front()->edges;
        const auto facing =
            std::ranges::min_element(edges, {}, [&](const Edge& edge) { return dot(move, edge.normal); });
        if (facing == edges.end() || dot(move, facing->normal) >= 0)
            break;
        move -= dot(move, facing->normal) * facing->normal;
    }
    return {0, 0};
}

/// What is left of `move`, all of which would end in a solid.
Vec2 moveAlongWall(Vec2 feet, Vec2 move, const Motion& motion, const Surroundings& near) {
    if (motion.mode == MoveMode::Slide)
        for (const Vec2 part : {Vec2{move.x, 0}, Vec2{0, move.y}})
            if (near.any(feet + part) == nullptr)
                return part;
    return {0, 0};
}

void stepTopDown(const Controls& controls, const Motion& motion, Surroundings& near, Stride& stride) {
    const Vec2 feet = stride.to.feet;
    Vec2 move = topDownMove(controls, motion);
    if (move == Vec2{0, 0})
        return;
    near.lookAround(feet, Vec2{length(move)});
    if (const Solid* wall = near.any(feet + move))
        stride.wall = {wall, feet + move};
    if (motion.mode == MoveMode::Slide && motion.settings.deflect)
        move = deflected(feet, move, near);
    else if (stride.wall)
        move = moveAlongWall(feet, move, motion, near);
    stride.to = {feet + move};
}

} // namespace

double steepestRiseOf(const MoveSettings& settings) {
    return std::tan(settings.maxSlope * std::numbers::pi / 180);
}

Stride takeStep(const Stance& from, const Controls& controls, const RuntimeMoves& moves, Surroundings& near) {
    Stride stride{from};
    if (isTopDown(moves.motion.mode))
        stepTopDown(controls, moves.motion, near, stride);
    else if (PlatformStep step(from, controls, moves, near, stride); !step.passesThroughOpenAir())
        moves.motion.mode == MoveMode::Platformer ? step.plain() : step.sliding();
    return stride;
}

} // namespace tilescope
