#include "model/journey/progress_graph.hpp"

#include <functional>
#include <queue>
#include <unordered_map>

namespace tilescope {

ProgressGraph::Index ProgressGraph::stateOf(const Key& key) {
    const auto [entry, isNew] = byKey_.try_emplace(key, static_cast<Index>(states_.size()));
    if (isNew) {
        states_.push_back({key[0], key[1], key[2]});
        spans_.emplace_back();
    }
    return entry->second;
}

ProgressGraph::Index ProgressGraph::follow(Charts& charts, const Chart::Link& link, Inventories::Index after) {
    const Charts::Index there = charts.chartOf(link.passage.map, inventories_[after].moves);
    return stateOf(
        {after, there, there == link.chart ? charts[there].zoneOf(link.node) : charts[there].zoneAt(link.passage.to)});
}

ProgressGraph::ProgressGraph(JourneyContext& context, Charts& charts, std::span<const Root> roots, Extent extent,
                             const Toll& toll)
    : inventories_(context.inventories), charts_(charts), touches_(context.places.size()) {
    constexpr std::size_t mostEdges = 8'000'000; // with their states, about 300 MiB
    constexpr std::size_t mostInventories = 100'000;
    constexpr std::uint64_t mapCost = 50;
    constexpr std::uint64_t changeCost = 1'000'000;
    constexpr int mostInSketch = 3;
    std::priority_queue<std::pair<std::uint64_t, Index>, std::vector<std::pair<std::uint64_t, Index>>, std::greater<>>
        open;
    for (const Root& root : roots) {
        const Charts::Index chart = charts.chartOf(root.map, inventories_[root.inventory].moves);
        stateOf({root.inventory, chart, charts[chart].zoneAt(root.stance)});
    }
    std::vector<std::uint64_t> costs(states_.size());
    for (Index root = 0; root < states_.size(); ++root)
        open.emplace(0, root);

    std::unordered_map<Key, int, KeyHash> visits;
    while (!open.empty()) {
        const auto [cost, from] = open.top();
        open.pop();
        if (cost != costs[from])
            continue;
        order_.push_back(from);
        context.progress.advance(0);
        const State state = states_[from];
        isCutShort_ = isCutShort_ || edges_.size() > mostEdges || state.inventory > mostInventories;
        if (isCutShort_ || (extent == Extent::Sketch &&
                            ++visits[{inventories_[state.inventory].moves, state.chart, state.zone}] > mostInSketch))
            continue;

        const auto firstEdge = static_cast<std::uint32_t>(edges_.size());
        for (const Chart::Link& link : zoneOf(from).links) {
            const auto after = context.inventories.after(state.inventory, link.contacts);
            if (!after)
                continue;
            const auto edge = static_cast<std::uint32_t>(edges_.size());
            const Index to = link.leadsToZone() ? follow(charts, link, *after) : from;
            edges_.push_back({from, to, &link});
            if (link.passage.kind == Passage::Kind::Touch && !touches_[link.passage.place])
                touches_[link.passage.place] = edge;

            costs.resize(states_.size(), std::numeric_limits<std::uint64_t>::max());
            const bool changes = *after != state.inventory;
            const std::uint64_t sum =
                cost + (isFree(edges_.back()) ? 1 : mapCost) + (changes ? changeCost : 0) + (toll ? toll(link) : 0);
            if (sum < costs[to]) {
                costs[to] = sum;
                states_[to].way = edge;
                states_[to].changes = state.changes + (changes ? 1 : 0);
                open.emplace(sum, to);
            }
        }
        spans_[from] = {firstEdge, static_cast<std::uint32_t>(edges_.size())};
    }
}

std::span<const std::uint32_t> ProgressGraph::edgesTo(Index state) const {
    if (!incoming_) {
        std::vector<Arc> arcs;
        for (std::uint32_t edge = 0; edge < edges_.size(); ++edge)
            arcs.emplace_back(edges_[edge].to, edge);
        incoming_.emplace(states_.size(), arcs);
    }
    return incoming_->from(state);
}

std::optional<ProgressGraph::Index> ProgressGraph::find(Inventories::Index inventory, std::size_t map,
                                                        const Stance& stance) const {
    const auto chart = charts_.find(map, inventories_[inventory].moves);
    const auto zone = chart ? charts_[*chart].find(charts_[*chart].keys().of(stance)) : std::nullopt;
    const auto found = zone ? byKey_.find({inventory, *chart, *zone}) : byKey_.end();
    return found == byKey_.end() ? std::nullopt : std::optional(found->second);
}

bool ProgressGraph::isFree(const Edge& edge) const {
    const State& from = states_[edge.from];
    const State& to = states_[edge.to];
    return from.chart == to.chart && from.inventory == to.inventory && edge.link->passage.kind != Passage::Kind::Warp;
}

std::vector<ProgressGraph::Index> ProgressGraph::spread(std::span<const Index> seeds, Direction direction, Marks& marks,
                                                        const std::function<bool(const Edge&)>& usable) const {
    std::vector<Index> marked;
    const auto mark = [&](Index state) {
        if (!marks[state])
            marked.push_back(state);
        marks[state] = true;
    };
    const auto follow = [&](const auto& edges, Index Edge::* end) {
        for (const std::uint32_t edge : edges)
            if (!usable || usable(edges_[edge]))
                mark(edges_[edge].*end);
    };
    std::ranges::for_each(seeds, mark);
    for (std::size_t next = 0; next < marked.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
        if (direction == Direction::Forward)
            follow(edgesFrom(marked[next]), &Edge::to);
        else
            follow(edgesTo(marked[next]), &Edge::from);
    }
    return marked;
}

} // namespace tilescope
