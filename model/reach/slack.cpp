#include "model/reach/slack.hpp"

#include "model/reach/ground_search.hpp"
#include "model/reach/nearest.hpp"
#include "model/reach/standard_search.hpp"

#include <future>

namespace tilescope {
namespace {

/// For each of the query's targets, whether it is reached; nothing where the budget ran out first.
std::vector<std::optional<bool>> verdictsOn(const Project& project, const ReachQuery& query, Progress& progress) {
    if (query.targets.empty())
        return {};
    const Mover mover(project, query.map, *query.rules, query.walk);
    SearchState state(mover, mover.standing(*query.walk.start), query, progress, SearchState::Reporting::Silent);
    bool isPartial = false;
    try {
        if (mover.isStandard())
            StandardSearch(state).explore([&] { return state.hasAllTargets(); });
        else
            GroundSearch(state).explore();
    } catch (const SearchState::Exhausted&) {
        isPartial = true;
    }
    std::vector<std::optional<bool>> verdicts;
    for (std::size_t target = 0; target < query.targets.size(); ++target) {
        const bool reached = approachTo(state, target).reached;
        verdicts.push_back(reached || !isPartial ? std::optional(reached) : std::nullopt);
    }
    return verdicts;
}

} // namespace

void weighSlack(const Project& project, const ReachQuery& query, Reach& reach, Progress& progress) {
    const auto searchFor = [&](bool reached, double share) {
        ReachQuery other{
            .map = query.map, .rules = query.rules, .walk = reach.walk, .within = query.within, .budget = query.budget};
        other.walk.motion = reach.walk.motion.scaledBy(share);
        for (const Reach::Target& target : reach.targets)
            if (target.reached == reached && (reached || !reach.partial))
                other.targets.push_back(target.landmark);
        return std::async(std::launch::async,
                          [&project, &progress, other] { return verdictsOn(project, other, progress); });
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
