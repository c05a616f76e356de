#include "model/reach/snags.hpp"

namespace tilescope {

bool SnagList::stopsARunUp(Vec2 feet, Press press) const {
    constexpr int mostSteps = 64;
    const Mover& mover = state_.mover;
    if (mover.isStandard()) // which stands only on what it can walk along
        return true;
    if (mover.motion().mode == MoveMode::PlatformerSlide && mover.solidAt(feet) != nullptr)
        return false; // only in `platformer` may the feet of a walker be sunk in the floor
    Stance stance{feet, 0, true};
    int steps = 0;
    for (; steps < mostSteps && std::abs(stance.feet.x - feet.x) < mover.actor().body.size().x / 2; ++steps) {
        const Stride back = mover.step(stance, Press::of({-press.x, 0}).controls());
        if (back.wall)
            break;
        if (!back.to.onGround)
            return false;
        stance = back.to;
    }
    for (int step = 0; steps > 0 && step <= steps; ++step) {
        const Stride on = mover.step(stance, press.controls());
        if (on.wall)
            return true;
        stance = on.to;
    }
    return false;
}

bool SnagList::followsWall(Vec2 feet, Vec2 way, Vec2 up) const {
    const double stride = state_.pitch().x;
    const Vec2 halfCell = state_.mover.solids().cellSize() / 2.0;
    return std::ranges::all_of(std::array{feet, feet - way * stride, feet - way * halfCell}, [&](Vec2 at) {
        return state_.mover.solidAt(at - up * stride / double{Press::full}) != nullptr &&
               state_.mover.solidAt(at) == nullptr;
    });
}

void SnagList::consider(const GroundGraph::Spot& spot, Press press, const Refusal& refusal, Vec2 up) {
    const Mover& mover = state_.mover;
    const bool topDown = isTopDown(mover.motion().mode);
    const Vec2 way = press.controls().stick;
    if (topDown ? !followsWall(spot.feet, way, up) : !stopsARunUp(spot.feet, press))
        return;
    const Vec2 halfCell = mover.solids().cellSize() / 2.0;
    const double tallest = std::abs(dot(halfCell, up)) * 0.99;
    const Vec2 tried = spot.feet + way * mover.motion().stride();
    // Measured farther on too, since a steep slope or a round body makes a wall seem low at first.
    const auto atFirst = mover.clearance(tried, up, tallest);
    const Vec2 farther = tried + way * std::max(halfCell.x, mover.actor().body.size().x / 2);
    if (!atFirst || mover.solidAt(farther + up * tallest) != nullptr)
        return;
    // What stops it must be at its feet, and not at its head: it is in the way a little below the height that clears
    // it, and from that height the same step goes through.
    constexpr double least = 0.005;
    const Solid* low = *atFirst > least ? mover.solidAt(tried + up * (*atFirst - least)) : nullptr;
    if (low == nullptr || mover.step({spot.feet + up * *atFirst, 0, !topDown}, press.controls()).wall)
        return;
    const Solid* solid = mover.actor().body.overlaps(tried, refusal.solid->points) ? refusal.solid : low;
    const bool isTile = tileOf(solid->thing) != nullptr || std::holds_alternative<CellRef>(solid->thing);
    if (!known_.emplace(solid, isTile ? 0 : packed(CellRange::cellAt(spot.feet / mover.solids().cellSize()))).second)
        return;
    const double height = std::max(*atFirst, mover.clearance(farther, up, tallest).value_or(0));
    const Vec2 end = mover.step({spot.feet, 0, !topDown}, press.controls()).to.feet;
    found_.push_back({state_.wayTo(end, state_.routes.add(spot.route, press)), solid->thing,
                      length(mover.solids().toMap(up * height))});
}

} // namespace tilescope
