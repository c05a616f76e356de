#include "model/reach/nearest.hpp"

namespace tilescope {
namespace {

/// The stick in eight directions, pushed wholly, a half or an eighth of the way; and a jump.
std::vector<Press> everyPress(MoveMode mode) {
    const int rows = isTopDown(mode) ? 1 : 0;
    std::vector<Press> presses{Press()};
    for (const int push : {Press::full, Press::full / 2, 1})
        for (int y = -rows; y <= rows; ++y)
            for (int x = -1; x <= 1; ++x)
                if (x != 0 || y != 0)
                    presses.push_back(Press::of(Cell{x, y} * push));
    if (!isTopDown(mode))
        presses.push_back(Press::of({0, 0}, true));
    return presses;
}

/// Follows a route, and then takes whichever step comes nearer, for as long as one does.
Reach::Target pressOn(const SearchState& state, const Landmark& landmark, Routes::Index route) {
    constexpr int mostSteps = 64;
    constexpr double leastGain = 0.01;
    const Mover& mover = state.mover;
    const auto distanceFrom = [&](const Stance& stance) {
        return gapBetween(mover.mapBoxAt(stance.feet), landmark.box);
    };
    const std::vector<Press> presses = everyPress(mover.motion().mode);

    Walk walk{.inputs = state.routes.inputsOf(route)};
    Stance stance = state.replay(route).back();
    for (int step = 0; step < mostSteps && distanceFrom(stance) > state.query.within; ++step) {
        std::optional<Press> best;
        Stance nearest = stance;
        for (const Press press : presses) {
            const Stance next = mover.step(stance, press.controls()).to;
            if (distanceFrom(next) < distanceFrom(nearest) - leastGain && next.fate != Fate::Died &&
                !mover.hasLeftMap(next.feet)) {
                best = press;
                nearest = next;
            }
        }
        if (!best)
            break;
        walk.append({best->controls()});
        stance = nearest;
    }
    const double distance = distanceFrom(stance);
    return {landmark,
            distance <= state.query.within,
            {mover.solids().toMap(stance.feet), std::move(walk.inputs), mover.map()},
            distance};
}

} // namespace

Reach::Target approachTo(const SearchState& state, std::size_t target) {
    const Landmark& landmark = state.query.targets[target];
    if (const auto& visit = state.targets[target])
        return {landmark, true, state.wayTo(visit->stance.feet, visit->route),
                gapBetween(state.mover.mapBoxAt(visit->stance.feet), landmark.box)};
    return pressOn(state, landmark, state.coverage.routeToward(target));
}

} // namespace tilescope
