#include "model/journey/outlook.hpp"

namespace tilescope {

namespace {

std::vector<ProgressGraph::Index> statesAt(const ProgressGraph& graph, const Situation& home) {
    std::vector<ProgressGraph::Index> states;
    const double near = 4; // the place itself may be on the brink of a slope
    for (const ProgressGraph::Index state : graph.order()) {
        const Chart& chart = graph.chartOf(state);
        for (const Vec2 shift : {Vec2{0, 0}, Vec2{-near, 0}, Vec2{near, 0}, Vec2{0, -1}, Vec2{0, 1}}) {
            Stance stance = home.stance;
            stance.feet += shift;
            if (chart.map() == home.map && chart.find(chart.keys().of(stance)) == graph[state].zone)
                states.push_back(state);
        }
    }
    return states;
}

} // namespace

ProgressGraph::Marks coveredByExhausted(const ProgressGraph& graph, const ProgressGraph::Marks& excluded) {
    std::vector<ProgressGraph::Index> seeds;
    std::ranges::copy_if(graph.order(), std::back_inserter(seeds), [&](ProgressGraph::Index state) {
        return !excluded[state] && graph.zoneOf(state).isExhausted && graph.hasOwnChart(state);
    });
    ProgressGraph::Marks covered(graph.size());
    graph.spread(seeds, ProgressGraph::Direction::Forward, covered,
                 [&](const auto& edge) { return graph.isFree(edge); });
    return covered;
}

Outlook::Outlook(const JourneyContext& context, const ProgressGraph& graph, const std::optional<Situation>& home)
    : isSafe(graph.size(), graph.isCutShort()) {
    std::vector<ProgressGraph::Index> seeds;
    for (const ProgressGraph::Edge& edge : graph.edges()) {
        const Passage& passage = edge.link->passage;
        const bool isGoal = passage.kind == Passage::Kind::Touch && context.isGoal(passage.place);
        goalReached = goalReached || isGoal;
        if (isGoal || passage.kind == Passage::Kind::Out)
            seeds.push_back(edge.from);
    }
    std::ranges::copy_if(graph.order(), std::back_inserter(seeds),
                         [&](ProgressGraph::Index state) { return !graph.zoneOf(state).isExplored; });
    if (!goalReached) {
        const std::vector<ProgressGraph::Index> atHome = home ? statesAt(graph, *home) : graph.order();
        std::ranges::copy(atHome.empty() ? graph.order() : atHome, std::back_inserter(seeds));
    }
    graph.spread(seeds, ProgressGraph::Direction::Backward, isSafe);
    isConfirmed = coveredByExhausted(graph, isSafe);
}

} // namespace tilescope
