#include "model/journey/slack.hpp"

#include "model/journey/journey.hpp"
#include "model/journey/journey_context.hpp"
#include "model/reach/ground_search.hpp"
#include "model/reach/nearest.hpp"
#include "model/reach/standard_search.hpp"

#include <future>

namespace tilescope {
namespace {

/// For each of the query's targets, whether it is reached; nothing where the budget ran out first.
std::vector<std::optional<bool>> verdictsOn(const Project& project, const ReachQuery& query, double share,
                                            Progress& progress) {
    if (query.targets.empty())
        return {};
    const Playfield playfield(project, query.map, *query.rules, query.walk, share);
    Reach reach{.map = query.map, .walk = query.walk};
    if (query.world || hasProgress(playfield)) {
        searchJourney(playfield, query, JourneyScope::Targets, reach, progress);
    } else {
        const Mover& mover = playfield.mover();
        SearchState state(mover, mover.standing(*query.walk.start), query, progress, SearchState::Reporting::Silent);
        try {
            if (mover.isStandard())
                StandardSearch(state).explore([&] { return state.hasAllTargets(); });
            else
                GroundSearch(state).explore();
        } catch (const SearchState::Exhausted&) {
            reach.partial = true;
        }
        for (std::size_t target = 0; target < query.targets.size(); ++target)
            reach.targets.push_back(approachTo(state, target));
    }
    std::vector<std::optional<bool>> verdicts;
    for (const Reach::Target& target : reach.targets)
        verdicts.push_back(target.reached || !reach.partial ? std::optional(target.reached) : std::nullopt);
    return verdicts;
}

} // namespace

void weighSlack(const Project& project, const ReachQuery& query, Reach& reach, Progress& progress) {
    const auto searchFor = [&](bool reached, double share) {
        ReachQuery other{.map = query.map,
                         .rules = query.rules,
                         .walk = reach.walk,
                         .world = query.world,
                         .within = query.within,
                         .budget = query.budget};

        for (const Reach::Target& target : reach.targets)
            if (target.reached == reached && (reached || !reach.partial))
                other.targets.push_back(target.landmark);
        return std::async(std::launch::async,
                          [&project, &progress, other, share] { return verdictsOn(project, other, share, progress); });
    };
    auto weakerSearch = searchFor(true, 1 - *query.slackPercent / 100);
    auto strongerSearch = searchFor(false, 1 + *query.slackPercent / 100);
    const auto weaker = weakerSearch.get();
    const auto stronger = strongerSearch.get();

    auto nextWeaker = weaker.begin();
    auto nextStronger = stronger.begin();
    for (Reach::Target& target : reach.targets) {
        using enum Reach::Margin;
        if (!target.reached && reach.partial)
            continue;
        const std::optional<bool> other = *(target.reached ? nextWeaker : nextStronger)++;
        target.margin = !other ? Unknown : (*other == target.reached ? Clear : (target.reached ? Tight : Nearly));
    }
}

} // namespace tilescope
