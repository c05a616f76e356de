#include "model/reach/exploration.hpp"

#include "model/reach/causes.hpp"
#include "model/reach/falls.hpp"
#include "model/reach/floors.hpp"
#include "model/reach/ground_search.hpp"
#include "model/reach/nearest.hpp"
#include "model/reach/standard_search.hpp"
#include "model/reach/traps.hpp"

namespace tilescope {

namespace {

/// Looks at what lies beyond the places that were reached, for unvisited floors and the causes of misses.
void survey(const SearchState& state, Reach& reach) {
    const bool topDown = isTopDown(reach.walk.motion.mode);
    Rect missed;
    for (const Reach::Target& target : reach.targets)
        if (!target.reached)
            missed.include(target.landmark.box);
    if (topDown && missed.empty()) {
        reach.surveyed = true;
        return;
    }
    const std::optional<FreeSpace> space = FreeSpace::around(state, missed);
    reach.surveyed = space.has_value();
    if (!space)
        return;
    if (!topDown)
        reach.unvisited = unvisitedFloors(state.mover, *space, reach.rooms.front().ground);
    const CauseFinder causes(state.mover, *space, reach);
    for (Reach::Target& target : reach.targets) {
        state.stopIfCancelled();
        if (!target.reached)
            target.cause = causes.causeOf(target.landmark.box.grown(state.query.within));
    }
}

} // namespace

std::vector<Vec2> placesStoodOn(const SearchState& state) {
    std::vector<Vec2> places;
    if (!isTopDown(state.mover.motion().mode))
        for (const GroundGraph::Spot& spot : state.graph.spots)
            places.push_back(state.mover.solids().toMap({spot.feet.x, std::round(spot.feet.y)}));
    return places;
}

Reach::Region groundAlong(std::vector<Vec2> places, double pitch) {
    const double half = pitch / 2;
    std::ranges::sort(places, {}, [](Vec2 feet) { return std::pair(feet.y, feet.x); });
    std::vector<Rect> stretches;
    for (const Vec2 feet : places) {
        const Rect part{{feet.x - half, feet.y}, {feet.x + half, feet.y}};
        if (stretches.empty() || stretches.back().min.y != feet.y || stretches.back().max.x + half < part.min.x)
            stretches.push_back(part);
        stretches.back().include(part);
    }
    return Reach::Region::of(std::move(stretches));
}

void explore(SearchState& state, Depth depth, Reach& reach) {
    const auto withinBudget = [&](auto& search) {
        try {
            search.explore();
            if (depth == Depth::WaysAndDeadEnds)
                search.findDeadEnds();
        } catch (const SearchState::Exhausted&) {
            reach.partial = true;
        }
    };
    const Solids& solids = state.mover.solids();
    if (state.mover.isStandard()) {
        StandardSearch search(state);
        withinBudget(search);
        search.fillGraph();
        reach.snags = search.snags();
        reach.resolution = solids.toMap(Vec2{search.pitch()});
    } else {
        GroundSearch search(state);
        withinBudget(search);
        reach.snags = search.snags();
        reach.resolution = solids.toMap(state.pitch());
    }
}

void readRecord(const SearchState& state, Reach& reach) {
    for (std::size_t index = 0; index < state.query.targets.size(); ++index)
        reach.targets.push_back(approachTo(state, index));
    reach.traps = trapsOf(state);
    reach.falls = fallsOf(state);
    reach.rooms = {{.map = state.mover.map(),
                    .space = Reach::Region::of(state.coverage.swept()),
                    .ground = groundAlong(placesStoodOn(state), state.mover.solids().toMap(state.pitch()).x)}};
    if (!reach.partial)
        survey(state, reach);
}

} // namespace tilescope
