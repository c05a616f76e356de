#include "model/reach/setting_out.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/movement/run.hpp"
#include "model/reach/floors.hpp"
#include "model/scene/scene.hpp"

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

} // namespace

Reach setOut(const Playfield& playfield, const ReachQuery& query) {
    const Project& project = playfield.project();
    const Mover& mover = playfield.mover();
    Reach reach{.map = query.map,
                .world = query.world,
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
    requireSearchable(mover, *walk.start);
    return reach;
}

void refuseStartOverNothing(const Reach& reach) {
    throw Error(fmt::format("the start {} is over nothing, and however it steers the character dies or falls out of "
                            "the map; start above a floor",
                            pointText(*reach.walk.start)));
}

} // namespace tilescope
