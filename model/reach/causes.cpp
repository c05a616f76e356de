#include "model/reach/causes.hpp"

#include "model/base/limits.hpp"
#include "model/reach/reach_text.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// Whether one arc is all that it has for getting through the air, so that measuring that arc shows a cause.
bool hasOnlyOneJump(const Mover& mover) {
    if (!mover.isStandard())
        return !isTopDown(mover.motion().mode);
    const StandardMoves& moves = mover.standardMoves();
    return moves.settings.airJumps == 0 && !moves.canDash() && !moves.canWallJump() &&
           !mover.terrain().has(Role::Ladder) && !mover.terrain().has(Role::Spring);
}

} // namespace

CauseFinder::CauseFinder(const Mover& mover, const FreeSpace& space, const Reach& reach)
    : mover_(mover), space_(space), reach_(reach), unvisited_(reach.unvisited) {
    const Motion& motion = mover.motion();
    if (!hasOnlyOneJump(mover))
        return;
    const double fallGravity = mover.isStandard() ? mover.standardMoves().fallGravity : motion.settings.gravity;
    double height = 0;
    double speed = -motion.settings.jumpSpeed;
    for (std::size_t step = 0; step < limits::walkSteps && height > -space.area().size().y; ++step) {
        if (speed < 0)
            ++stepsToPeak_;
        else
            descent_.push_back(height);
        height -= speed * motion.stepSeconds;
        speed = std::min(speed + (speed < 0 ? motion.settings.gravity : fallGravity) * motion.stepSeconds,
                         motion.settings.fallSpeed);
    }
}

std::optional<Reach::Cause> CauseFinder::causeOf(const Rect& target) const {
    const Rect box = mover_.solids().toWorld(target);
    if (!box.meets(space_.area()))
        return jumpFallingShort(Approach::Touch, box);
    if (const std::vector<Vec2> bodyPath = space_.bodyPathTo(box); !bodyPath.empty()) {
        const std::optional<Rect> ledge = floorOn(bodyPath);
        return ledge ? jumpFallingShort(Approach::StandOn, *ledge) : jumpFallingShort(Approach::Touch, box);
    }
    if (const std::vector<Vec2> airPath = space_.airPathTo(box); !airPath.empty())
        return narrowPlaceOn(airPath);
    if (!space_.isWhole())
        return std::nullopt;
    return Reach::Cause{Reach::Cause::Kind::Enclosed, target.centre(),
                        "solids shut it off from everywhere that the character got to"};
}

std::optional<double> CauseFinder::tightRoomAt(Vec2 point, int axis) const {
    const double needed = mover_.actor().body.size()[axis];
    const int other = 1 - axis;
    std::vector<const Solid*> near;
    mover_.solids().gather(Rect::around(point, needed), near);
    double before = -std::numeric_limits<double>::infinity();
    double after = std::numeric_limits<double>::infinity();
    for (const Solid* solid : near) {
        if (solid->oneWay && !isTopDown(mover_.motion().mode))
            continue;
        for (const auto& [from, to, normal] : solid->edges) {
            if ((from[other] <= point[other]) == (to[other] <= point[other]))
                continue;
            const double at =
                from[axis] + (point[other] - from[other]) / (to[other] - from[other]) * (to[axis] - from[axis]);
            if (at < point[axis])
                before = std::max(before, at);
            else
                after = std::min(after, at);
        }
    }
    return after - before <= needed ? std::optional(after - before) : std::nullopt;
}

std::optional<Reach::Cause> CauseFinder::narrowPlaceOn(std::span<const Vec2> airPath) const {
    const Solids& solids = mover_.solids();
    for (const Vec2 point : airPath) {
        for (const int axis : {1, 0}) {
            const auto room = tightRoomAt(point, axis);
            if (!room)
                continue;
            const Vec2 at = solids.toMap(point);
            return Reach::Cause{Reach::Cause::Kind::Narrow, at,
                                fmt::format("the opening at {} is {} {}, and the character {}", roughly(at),
                                            lengthText(solids.toMap(Vec2{*room})[axis]), axis == 0 ? "wide" : "high",
                                            lengthText(solids.toMap(mover_.actor().body.size())[axis]))};
        }
    }
    return std::nullopt;
}

std::optional<Rect> CauseFinder::floorOn(std::span<const Vec2> bodyPath) const {
    const Solids& solids = mover_.solids();
    const Vec2 body = mover_.actor().body.size();
    const auto highestIn = [&](const Rect& area) {
        std::optional<Rect> highest;
        for (const std::uint32_t index : unvisited_.meeting(solids.toMap(area)))
            if (const Rect floor = solids.toWorld(reach_.unvisited[index]); !highest || floor.min.y < highest->min.y)
                highest = floor;
        return highest;
    };
    for (const Vec2 feet : bodyPath)
        if (const auto floor = highestIn({feet - Vec2{body.x / 2, body.y}, feet + Vec2{body.x / 2, body.y}}))
            return floor;
    // The target may be one jump above a floor that the shortest way does not pass.
    const double jump = descent_.empty() ? 0 : descent_.front();
    return highestIn({bodyPath.back() - Vec2{body.x, 0}, bodyPath.back() + Vec2{body.x, jump}});
}

double CauseFinder::carryTo(double rise) const {
    const auto below = std::ranges::upper_bound(descent_, rise, std::greater());
    return static_cast<double>(stepsToPeak_ + (mover_.isStandard() ? mover_.standardMoves().coyoteSteps + 1 : 0) +
                               (below - descent_.begin())) *
           mover_.motion().stride();
}

std::optional<Reach::Cause> CauseFinder::jumpFallingShort(Approach approach, const Rect& box) const {
    if (descent_.empty())
        return std::nullopt;
    const Solids& solids = mover_.solids();
    const Vec2 body = mover_.actor().body.size();
    // Where the feet must get to.
    const Rect place{box.min - Vec2{body.x / 2, 0},
                     box.max + Vec2{body.x / 2, approach == Approach::Touch ? body.y : 0}};
    const double climb = approach == Approach::StandOn && !mover_.isStandard() ? mover_.motion().climb() : 0;
    const double highest = descent_.front() + climb;
    // The reached ground from which a jump, with nothing in its way, falls least short.
    struct Attempt {
        Vec2 from{0, 0};
        double rise = 0;
        Vec2 shortfall{std::numeric_limits<double>::infinity()};
    } best;
    for (const Rect& part : reach_.rooms.front().ground.parts) {
        const Rect ground = solids.toWorld(part);
        const Vec2 from = clampedTo(ground, clampedTo(place, ground.centre()));
        const double rise = from.y - place.max.y;
        const double across = std::abs(clampedTo(place, from).x - from.x);
        const Vec2 shortfall{std::max(0.0, across - carryTo(rise - climb)), std::max(0.0, rise - highest)};
        if (length(shortfall) < length(best.shortfall))
            best = {from, rise, shortfall};
    }
    if (length(best.shortfall) == 0 || reach_.rooms.front().ground.parts.empty())
        return std::nullopt;

    const Vec2 at = solids.toMap(clampedTo(box, best.from));
    const std::string what = approach == Approach::StandOn ? "the ledge at " + roughly(at) : "it";
    const std::string from = roughly(solids.toMap(best.from));
    if (best.shortfall.y >= best.shortfall.x)
        return Reach::Cause{Reach::Cause::Kind::High, at,
                            fmt::format("{} needs a rise of {} from the ground at {}, and a jump gives {}", what,
                                        lengthText(solids.toMap(Vec2{best.rise}).y), from,
                                        lengthText(solids.toMap(Vec2{highest}).y))};
    return Reach::Cause{Reach::Cause::Kind::Far, at,
                        fmt::format("{} is {} too far across for a jump from the ground at {}", what,
                                    lengthText(solids.toMap(best.shortfall).x), from)};
}

} // namespace tilescope
