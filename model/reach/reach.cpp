#include "model/reach/reach.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/movement/run.hpp"
#include "model/reach/causes.hpp"
#include "model/reach/falls.hpp"
#include "model/reach/floors.hpp"
#include "model/reach/ground_search.hpp"
#include "model/reach/nearest.hpp"
#include "model/reach/saved_walks.hpp"
#include "model/reach/slack.hpp"
#include "model/reach/standard_search.hpp"
#include "model/reach/traps.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

void requireSearchable(const Mover& mover, Vec2 start) {
    const bool topDown = isTopDown(mover.motion().mode);
    if (!topDown && std::min({mover.motion().settings.gravity, mover.motion().settings.fallSpeed,
                              mover.isStandard() ? mover.standardMoves().fallGravity : 1}) < 1)
        throw Error("with a gravity or fallSpeed under 1 a jump hardly comes down; raise them, or choose the mode "
                    "slide or rpg");
    if (mover.motion().settings.runSpeed > 0 && mover.motion().stride() < 0.01)
        throw Error("runSpeed moves under 0.01 px in a step, which is too fine to search; raise it, or the step");
    const Stance stance = mover.standing(start);
    if (const Solid* solid = mover.heldBy(stance))
        throw Error(fmt::format("the start {} is inside {}, and no input frees the character; start in the open",
                                pointText(start), nameOfThing(mover.solids().world().project(), solid->thing)));
    if (mover.step(stance, {}).to.fate == Fate::Died)
        throw Error(fmt::format("the start {} is in something deadly; start in the open", pointText(start)));
    if (!topDown && mover.solids().bounds().empty() && !mover.solids().world().map().hasColliders())
        throw Error(fmt::format("the start {} is over nothing: the map has no colliders, and no rule in tilescope.json "
                                "makes anything solid, so there is no ground",
                                pointText(start)));
    if (mover.hasLeftMap(stance.feet) ||
        (!topDown && !mover.solids().bounds().grown(limits::stride * 64).contains(stance.feet)))
        throw Error(fmt::format("the start {} is {}; start on the map", pointText(start),
                                topDown ? "outside the tiles" : "over nothing that blocks this character"));
}

/// An answer that says who starts where, and as yet nothing else.
Reach setUp(const Project& project, const ReachQuery& query, const Mover& mover) {
    Reach reach{.map = query.map,
                .rules = query.rules,
                .walk = query.walk,
                .character = mover.actor().name,
                .slackPercent = query.slackPercent,
                .standIn = mover.isStandIn()};
    Walk& walk = reach.walk;
    walk.inputs.clear();
    walk.expect.reset();
    walk.map = project.maps.size() > 1 ? viewOf(Scene::of(project, query.map)).map : std::nullopt;
    if (!walk.size && !walk.character)
        walk.character = uniqueNameOf(project, mover.actor());

    const std::vector<Landmark> landmarks = landmarksOf(project, query.map, *query.rules);
    if (!walk.start && query.noStart == ReachQuery::NoStart::Guess && usualStarts(landmarks).empty()) {
        walk.start = guessStart(mover);
        reach.startGuessed = walk.start.has_value();
    }
    if (!walk.start)
        walk.start = startAmong(landmarks, std::nullopt).feet();
    if (const auto named = indexWhere(landmarks, [&](const Landmark& one) { return one.feet() == walk.start; }))
        reach.startName = landmarks[*named].name;
    for (const Landmark& goal : query.goals)
        if (!contains(reach.goals, goal.name))
            reach.goals.push_back(goal.name);
    return reach;
}

/// Joins the spots that lie side by side at one height.
std::vector<Rect> groundOf(const SearchState& state) {
    const Solids& solids = state.mover.solids();
    const Vec2 half = solids.toMap(state.pitch()) / 2.0;
    std::vector<Vec2> places;
    for (const GroundGraph::Spot& spot : state.graph.spots)
        places.push_back(solids.toMap({spot.feet.x, std::round(spot.feet.y)}));
    std::ranges::sort(places, {}, [](Vec2 feet) { return std::pair(feet.y, feet.x); });
    std::vector<Rect> stretches;
    for (const Vec2 feet : places) {
        const Rect part{{feet.x - half.x, feet.y}, {feet.x + half.x, feet.y}};
        if (stretches.empty() || stretches.back().min.y != feet.y || stretches.back().max.x + half.x < part.min.x)
            stretches.push_back(part);
        stretches.back().include(part);
    }
    return stretches;
}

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
        reach.unvisited = unvisitedFloors(state.mover, *space, reach.ground);
    const CauseFinder causes(state.mover, *space, reach);
    for (Reach::Target& target : reach.targets) {
        state.stopIfCancelled();
        if (!target.reached)
            target.cause = causes.causeOf(target.landmark.box.grown(state.query.within));
    }
}

/// Fills the state, and the parts of the answer that only the search itself knows.
void search(SearchState& state, Reach& reach) {
    const auto withinBudget = [&](const auto& work) {
        try {
            work();
        } catch (const SearchState::Exhausted&) {
            reach.partial = true;
        }
    };
    const Solids& solids = state.mover.solids();
    if (state.mover.isStandard()) {
        StandardSearch search(state);
        withinBudget([&] {
            search.explore([] { return false; });
            search.findDeadEnds();
        });
        search.fillGraph();
        reach.snags = search.snags();
        reach.resolution = solids.toMap(Vec2{search.pitch()});
    } else {
        GroundSearch search(state);
        withinBudget([&] {
            search.explore();
            search.findDeadEnds();
        });
        reach.snags = search.snags();
        reach.resolution = solids.toMap(state.pitch());
    }
}

/// The search keeps exact states, so this cannot fail. It is done all the same, since "reached" is a promise.
void requireReplays(const Mover& mover, const Reach& reach, const Reach::Way& way) {
    Stance stance = mover.standing(*reach.walk.start);
    for (const Hold& hold : way.inputs)
        for (std::size_t step = 0; step < hold.steps; ++step)
            stance = mover.step(stance, hold.controls).to;
    if (mover.solids().toMap(stance.feet) != way.at || stance.fate == Fate::Died)
        throw std::logic_error(
            fmt::format("a walk that was found does not lead to {}, which is a fault in tilescope", pointText(way.at)));
}

} // namespace

ReachQuery ReachQuery::usual(const Project& project, std::size_t map, std::shared_ptr<const Rules> rules, Walk walk) {
    const std::vector<Landmark> all = landmarksOf(project, map, *rules);
    return {.map = map,
            .rules = std::move(rules),
            .walk = std::move(walk),
            .targets = usualTargets(all),
            .goals = usualGoals(all),
            .savedWalks = savedWalksFor(project, map)};
}

Reach::Region Reach::Region::of(std::vector<Rect> parts) {
    RectIndex index(parts);
    return {std::move(parts), std::move(index)};
}

Walk Reach::walkOf(const Way& way) const {
    Walk whole = walk;
    whole.inputs = way.inputs;
    return whole;
}

Reach findReach(const Project& project, const ReachQuery& query, Progress& progress) {
    const Mover mover(project, query.map, *query.rules, query.walk);
    Reach reach = setUp(project, query, mover);
    const Vec2 start = *reach.walk.start;
    requireSearchable(mover, start);

    SearchState state(mover, mover.standing(start), query, progress);
    search(state, reach);
    if (state.graph.spots.empty() && state.entered.empty() && !state.goalReached && !reach.partial)
        throw Error(
            fmt::format("the start {} is over nothing, and however it steers the character {}; start above a floor",
                        pointText(start), state.exits.empty() ? "dies" : "falls out of the map"));

    reach.goalReached = state.goalReached;
    for (const std::size_t map : state.entered)
        reach.entered.push_back(project.maps[map].name);
    reach.steps = state.steps();
    const auto saved = targetsOfSavedWalks(mover, start, query);
    for (std::size_t index = 0; index < query.targets.size(); ++index) {
        const Reach::Target found = approachTo(state, index);
        requireReplays(mover, reach,
                       reach.targets.emplace_back(found.reached ? found : saved[index].value_or(found)).way);
    }
    reach.traps = trapsOf(state);
    reach.falls = fallsOf(state);
    for (const Reach::Trap& trap : reach.traps)
        requireReplays(mover, reach, trap.way);
    for (const Reach::Fall& fall : reach.falls)
        requireReplays(mover, reach, fall.way);
    for (const Reach::Snag& snag : reach.snags)
        requireReplays(mover, reach, snag.way);
    reach.space = Reach::Region::of(state.coverage.swept());
    if (!isTopDown(mover.motion().mode))
        reach.ground = Reach::Region::of(groundOf(state));
    if (!reach.partial)
        survey(state, reach);
    if (query.slackPercent)
        weighSlack(project, query, reach, progress);
    return reach;
}

Reach reachBySavedWalks(const Project& project, const ReachQuery& query) {
    const Mover mover(project, query.map, *query.rules, query.walk);
    Reach reach = setUp(project, query, mover);
    requireSearchable(mover, *reach.walk.start);
    reach.searched = false;
    const auto saved = targetsOfSavedWalks(mover, *reach.walk.start, query);
    for (std::size_t index = 0; index < saved.size(); ++index)
        reach.targets.push_back(
            saved[index].value_or(Reach::Target{.landmark = query.targets[index], .way = {*reach.walk.start}}));
    reach.partial = !std::ranges::all_of(reach.targets, &Reach::Target::reached);
    return reach;
}

} // namespace tilescope
