#include "model/journey/explorer.hpp"

#include "model/base/lookup.hpp"
#include "model/base/parallel.hpp"

#include <glm/common.hpp>

#include <deque>
#include <map>
#include <ranges>
#include <set>

namespace tilescope {

namespace {

/// A search for a way out that ends early may have found one that does not hold. So many are tried from one zone.
constexpr int mostRetries = 4;

} // namespace

bool Explorer::isNew(ProgressGraph::Index state) const {
    const Chart::Zone& zone = graph_->zoneOf(state);
    const Inventories::Inventory& inventory = context_.inventories[(*graph_)[state].inventory];
    return !zone.isExplored || std::ranges::any_of(std::views::keys(zone.doors), [&](Contact door) {
        return !zone.doors.contains({door.device, !inventory.passes(door.device)});
    });
}

std::vector<ProgressGraph::Index> Explorer::newStates() const {
    std::vector<ProgressGraph::Index> states;
    std::ranges::copy_if(graph_->order(), std::back_inserter(states), [&](auto state) { return isNew(state); });
    std::ranges::stable_sort(states, std::greater(), [&](auto state) {
        return context_.inventories[(*graph_)[state].inventory].passable.size();
    });
    return states;
}

std::vector<ProgressGraph::Root> Explorer::rootsAt(std::span<const ProgressGraph::Index> states) const {
    std::vector<ProgressGraph::Root> roots;
    std::set<std::array<std::uint32_t, 3>> taken;
    for (const ProgressGraph::Index index : states)
        if (const ProgressGraph::State& state = (*graph_)[index];
            taken.insert({context_.inventories[state.inventory].moves, state.chart, state.zone}).second)
            roots.push_back({state.inventory, graph_->chartOf(index).map(), graph_->zoneOf(index).stance});
    return roots;
}

std::vector<ProgressGraph::Index> Explorer::mostUrgent(std::vector<ProgressGraph::Index> states) const {
    const auto movesOf = [&](ProgressGraph::Index state) { return graph_->chartOf(state).moves(); };
    std::set<std::uint32_t> all;
    std::ranges::transform(states, std::inserter(all, all.end()), movesOf);
    std::set<std::uint32_t> fewest = all;
    std::erase_if(fewest, [&](std::uint32_t moves) {
        return std::ranges::any_of(all,
                                   [&](std::uint32_t other) { return context_.inventories.exceeds(moves, other); });
    });
    std::erase_if(states,
                  [&](auto state) { return !fewest.contains(movesOf(state)) && !graph_->chartOf(state).isSearched(); });
    return states;
}

bool Explorer::separate(std::span<const ProgressGraph::Index> states) {
    bool wasShared = false;
    for (const ProgressGraph::Index state : states) {
        if (!graph_->hasOwnChart(state)) {
            charts_.separate(graph_->chartOf(state).map(), context_.inventories[(*graph_)[state].inventory].moves);
            wasShared = true;
        }
    }
    return wasShared;
}

std::vector<ProgressGraph::Index> Explorer::statesBesideUnfilledCharts() const {
    std::vector<ProgressGraph::Index> states;
    for (const ProgressGraph::Edge& edge : graph_->edges())
        if (!charts_.isFull((*graph_)[edge.to].chart) && edge.link->passage.kind == Passage::Kind::Move)
            states.push_back(edge.from);
    return states;
}

Explorer::Errands Explorer::errandsFor(std::span<const ProgressGraph::Index> states) const {
    Errands errands;
    for (const ProgressGraph::Index index : states) {
        const ProgressGraph::State& state = (*graph_)[index];
        Errand& errand =
            errands.try_emplace(graph_->chartOf(index).map(), Errand{state.chart, state.inventory}).first->second;
        if (errand.inventory == state.inventory)
            errand.zones.push_back(state.zone);
    }
    return errands;
}

std::vector<ProgressGraph::Index> Explorer::statesThatMayHideWays() const {
    const ProgressGraph& graph = *graph_;
    // Only a map that has zones to which the character does not bring this inventory can have a link that is missed.
    std::map<std::pair<Charts::Index, Inventories::Index>, std::size_t> grounded;
    for (const ProgressGraph::Index state : graph.order())
        grounded[{graph[state].chart, graph[state].inventory}] += graph.zoneOf(state).canStop ? 1 : 0;
    std::erase_if(grounded, [&](const auto& entry) {
        const auto canStop = [](const auto& zone) { return zone.second.canStop; };
        return std::cmp_equal(entry.second, std::ranges::count_if(charts_[entry.first.first].zones(), canStop));
    });

    const ProgressGraph::Marks isCovered = coveredByExhausted(graph, ProgressGraph::Marks(graph.size()));
    std::vector<ProgressGraph::Index> states;
    std::ranges::copy_if(graph.order(), std::back_inserter(states), [&](ProgressGraph::Index state) {
        return graph.zoneOf(state).canStop && !isCovered[state] &&
               grounded.contains({graph[state].chart, graph[state].inventory});
    });
    return states;
}

std::optional<Explorer::Errands> Explorer::errandsOfDoubt() {
    const ProgressGraph& graph = *graph_;
    const Outlook outlook(context_, graph, home_);
    std::vector<ProgressGraph::Index> doubted;
    std::ranges::copy_if(graph.order(), std::back_inserter(doubted), [&](ProgressGraph::Index state) {
        return graph.zoneOf(state).canStop && !outlook.isSafe[state] && !outlook.isConfirmed[state];
    });
    const auto isMissed = [&](std::size_t place) { return !graph.touchOf(place); };
    const bool seeksMisses =
        doubted.empty() && std::ranges::any_of(std::views::iota(std::size_t{0}, context_.places.size()), isMissed);

    // A flight with more moves may get from a room that is full to a part of the next that nothing else reaches.
    if (seeksMisses && separate(statesBesideUnfilledCharts()))
        return std::nullopt;
    if (seeksMisses)
        doubted = statesThatMayHideWays();
    if (separate(doubted))
        return std::nullopt;

    Errands errands = errandsFor(doubted);
    for (auto& [map, errand] : errands)
        errand.safe.emplace();
    for (const ProgressGraph::Index state : graph.order())
        if (const auto errand = errands.find(graph.chartOf(state).map());
            !seeksMisses && outlook.isSafe[state] && errand != errands.end() &&
            errand->second.inventory == graph[state].inventory)
            errand->second.safe->insert(graph[state].zone);
    return errands;
}

std::vector<Stance> Explorer::startsOf(const Errand& errand) const {
    const Chart& chart = charts_[errand.chart];
    const Inventories::Inventory& inventory = context_.inventories[errand.inventory];
    std::vector<Stance> starts;
    std::set<PlaceKey> known;
    const auto add = [&](const Stance& start) {
        if (known.insert(chart.keys().of(start)).second)
            starts.push_back(start);
    };
    for (const Chart::Node node : errand.zones) {
        const Chart::Zone& zone = chart[node];
        if (!zone.isExplored)
            add(zone.stance);
        for (const auto& [door, origins] : zone.doors)
            if (!zone.doors.contains({door.device, !inventory.passes(door.device)}))
                std::ranges::for_each(origins, add);
    }
    return starts;
}

std::vector<Surveyor::Result> Explorer::survey(const Errand& errand, const Stage& stage, std::uint64_t budget) const {
    using Then = Surveyor::Then;
    const Chart& chart = charts_[errand.chart];
    std::vector<Surveyor::Result> results;
    if (!errand.safe) {
        // The runtime's modes know only from which piece of ground a flight met a door, so all of that is tried again.
        const auto isRedone = [&](Chart::Node zone) {
            return !stage.mover.isStandard() && contains(errand.zones, zone);
        };
        const auto policy = [&](const PlaceKey& key) {
            const auto zone = chart.find(key);
            return zone && chart[*zone].isExplored && !isRedone(*zone) ? Then::Turn : Then::GoOn;
        };
        results.push_back(Surveyor(stage, chart, Surveyor::Purpose::Extend, policy).survey(startsOf(errand), budget));
        return results;
    }

    std::set<Chart::Node> safe = *errand.safe;
    std::set<Chart::Node> covered;
    for (const Chart::Node doubted : errand.zones) {
        if (covered.contains(doubted))
            continue;
        std::set<Chart::Node> cameTo;
        const auto policy = [&](const PlaceKey& key) {
            const auto zone = chart.find(key);
            if (zone)
                cameTo.insert(*zone);
            return zone && safe.contains(*zone) ? Then::Stop : Then::GoOn;
        };
        Surveyor::Result& result = results.emplace_back(
            Surveyor(stage, chart, Surveyor::Purpose::Doubt, policy).survey({&chart[doubted].stance, 1}, budget));
        Chart::Zone& own = result.survey.zones.front();
        own.retries = chart[doubted].retries + 1;
        own.isExhausted = own.isExhausted || own.retries >= mostRetries;
        budget -= std::min(budget, result.outcome.steps);
        if (result.outcome.isPartial)
            break;
        if (result.outcome.wasStopped)
            safe.insert(doubted);
        else
            covered.merge(cameTo);
    }
    return results;
}

void Explorer::take(const Errand& errand, Surveyor::Result result) {
    context_.steps += result.outcome.steps;
    isPartial_ = isPartial_ || result.outcome.isPartial;
    const Inventories::Inventory& inventory = context_.inventories[errand.inventory];
    charts_.absorb(errand.chart, std::move(result.survey));
    if (result.outcome.wasStopped)
        return;

    const std::size_t map = charts_[errand.chart].map();
    if (!covered_.contains(map)) {
        const Rect box =
            context_.playfield.moverOf(map, inventory.holdings.motion, inventory.passable).mapBoxAt({0, 0});
        covered_.emplace(map, Covered{{box, result.coveragePitch, {}, 0}, {}, result.groundPitch});
        context_.progress.advance(1);
    }
    Covered& covered = covered_.at(map);
    for (const Vec2 feet : result.covered)
        covered.air.visit(feet, nullptr);
    for (const Vec2 feet : result.stoodOn)
        covered.ground.emplace(feet.x, feet.y);
    resolution_ = glm::max(resolution_, result.resolution);
}

void Explorer::run(const Errands& errands) {
    std::vector<const Errand*> list;
    std::deque<Stage> stages;
    for (const auto& [map, errand] : errands) {
        list.push_back(&errand);
        stages.emplace_back(context_, map, context_.inventories[errand.inventory],
                            context_.inventories.motionOf(charts_[errand.chart].moves()));
    }
    // Each gets its share beforehand, so that the answer does not depend on which thread is faster.
    const std::uint64_t budget = context_.stepsLeft() / list.size();
    std::vector<std::vector<Surveyor::Result>> results(list.size());
    forEachInParallel(list.size(),
                      [&](std::size_t index) { results[index] = survey(*list[index], stages[index], budget); });

    graph_.reset();
    for (std::size_t index = 0; index < list.size(); ++index) {
        const Errand& errand = *list[index];
        Chart& chart = charts_[errand.chart];
        const Inventories::Inventory& inventory = context_.inventories[errand.inventory];
        // Even a door that the search did not come to again has now been tried.
        for (const Chart::Node zone : errand.safe ? std::span<const Chart::Node>() : errand.zones)
            for (const Contact door : std::views::keys(chart[zone].doors))
                chart[zone].doors.try_emplace({door.device, !inventory.passes(door.device)});
        for (Surveyor::Result& result : results[index])
            take(errand, std::move(result));
    }
    charts_.tidy();
}

void Explorer::extend(std::vector<ProgressGraph::Index> states) {
    while (!states.empty() && !isPartial_) {
        const std::vector<ProgressGraph::Root> roots = rootsAt(states);
        run(errandsFor(mostUrgent(std::move(states))));
        graph_.emplace(context_, charts_, roots, ProgressGraph::Extent::Sketch);
        states = newStates();
    }
}

const ProgressGraph& Explorer::explore(const Situation& first, Thoroughness thoroughness,
                                       const ProgressGraph::Toll& toll) {
    const ProgressGraph::Root root{context_.inventories.indexOf(*first.holdings), first.map, first.stance};
    for (;;) {
        graph_.emplace(context_, charts_, std::span(&root, 1), ProgressGraph::Extent::Whole, toll);
        isPartial_ = isPartial_ || graph_->isCutShort();
        if (isPartial_)
            return *graph_;
        if (std::vector<ProgressGraph::Index> fresh = newStates(); !fresh.empty()) {
            extend(std::move(fresh));
            continue;
        }
        const std::optional<Errands> errands = thoroughness == Thoroughness::Doubts ? errandsOfDoubt() : Errands();
        if (errands && errands->empty())
            return *graph_;
        if (errands)
            run(*errands);
    }
}

} // namespace tilescope
