#include "model/journey/find_reach.hpp"

#include "model/base/text.hpp"
#include "model/journey/journey.hpp"
#include "model/journey/journey_context.hpp"
#include "model/journey/slack.hpp"
#include "model/reach/exploration.hpp"
#include "model/reach/saved_walks.hpp"
#include "model/reach/setting_out.hpp"

namespace tilescope {

namespace {

/// For a map on which nothing that the character holds makes a difference.
void searchLevel(const Playfield& playfield, const ReachQuery& query, Reach& reach, Progress& progress) {
    const Mover& mover = playfield.mover();
    SearchState state(mover, mover.standing(*reach.walk.start), query, progress);
    explore(state, Depth::WaysAndDeadEnds, reach);
    if (state.graph.spots.empty() && state.entered.empty() && !state.goalReached && !reach.partial)
        refuseStartOverNothing(reach);
    reach.goalReached = state.goalReached;
    for (const std::size_t map : state.entered)
        reach.entered.push_back(playfield.project().maps[map].name);
    reach.steps = state.steps();
    readRecord(state, reach);
}

/// The searches keep exact states, so this cannot fail. It is done all the same, since "reached" is a promise.
void requireReplays(const Playfield& playfield, const Reach& reach) {
    const Situation first = playfield.standing(*reach.walk.start);
    const auto require = [&](const auto& results) {
        for (const auto& result : results)
            if (!replays(playfield, first, result.way))
                throw std::logic_error(
                    fmt::format("a walk that was found does not lead to {}, which is a fault in tilescope",
                                pointText(result.way.at)));
    };
    require(reach.targets);
    require(reach.traps);
    require(reach.falls);
    require(reach.snags);
}

} // namespace

Reach findReach(const Project& project, const ReachQuery& query, Progress& progress) {
    const Playfield playfield(project, query.map, *query.rules, query.walk);
    Reach reach = setOut(playfield, query);
    if (query.world || hasProgress(playfield))
        searchJourney(playfield, query, JourneyScope::Everything, reach, progress);
    else
        searchLevel(playfield, query, reach, progress);

    const auto saved = targetsOfSavedWalks(playfield, *reach.walk.start, query);
    for (std::size_t index = 0; index < saved.size(); ++index)
        if (saved[index] && !reach.targets[index].reached)
            reach.targets[index] = *saved[index];
    requireReplays(playfield, reach);
    if (query.slackPercent)
        weighSlack(project, query, reach, progress);
    return reach;
}

Reach reachBySavedWalks(const Project& project, const ReachQuery& query) {
    const Playfield playfield(project, query.map, *query.rules, query.walk);
    Reach reach = setOut(playfield, query);
    reach.searched = false;
    const auto saved = targetsOfSavedWalks(playfield, *reach.walk.start, query);
    for (std::size_t index = 0; index < saved.size(); ++index)
        reach.targets.push_back(saved[index].value_or(
            Reach::Target{.landmark = query.targets[index], .way = {*reach.walk.start, {}, query.map}}));
    reach.partial = !std::ranges::all_of(reach.targets, &Reach::Target::reached);
    return reach;
}

} // namespace tilescope
