#include "model/journey/journey.hpp"

#include "model/base/lookup.hpp"
#include "model/journey/close_ups.hpp"
#include "model/journey/explorer.hpp"
#include "model/journey/milestones.hpp"
#include "model/journey/soft_locks.hpp"
#include "model/reach/exploration.hpp"
#include "model/reach/setting_out.hpp"

#include <set>

namespace tilescope {

namespace {

/// Where the character comes down with no input.
std::optional<Situation> restingPlaceOf(const Playfield& playfield, Situation now) {
    constexpr int mostSteps = 2000;
    for (int step = 0; step < mostSteps && !now.stance.hasEnded(); ++step) {
        if (now.stance.onGround || isTopDown(now.holdings->motion.mode))
            return now;
        now = playfield.step(now, {}).to;
    }
    return std::nullopt;
}

void addTargets(const JourneyContext& context, Walker& walker, Reach& reach) {
    std::vector<std::optional<Walker::Trip>> trips = walker.tripsToTargets();
    for (std::size_t index = 0; index < trips.size(); ++index) {
        Reach::Target& target = reach.targets.emplace_back(Reach::Target{.landmark = context.places[index],
                                                                         .reached = trips[index].has_value(),
                                                                         .way = {*reach.walk.start, {}, reach.map}});
        if (target.reached)
            target.way = walker.wayOf(std::move(*trips[index]));
        else
            target.distance = std::numeric_limits<double>::infinity();
    }
}

void addRooms(const JourneyContext& context, const Explorer& explorer, const ProgressGraph& graph, Reach& reach) {
    std::vector<std::uint32_t> stages;
    std::set<std::size_t> entered;
    for (const ProgressGraph::Index state : graph.order()) {
        const std::size_t map = graph.chartOf(state).map();
        const auto covered = explorer.covered().find(map);
        if (!entered.insert(map).second || covered == explorer.covered().end())
            continue;
        if (!contains(stages, graph[state].changes))
            stages.push_back(graph[state].changes);
        std::vector<Vec2> ground;
        for (const auto& [x, y] : covered->second.ground)
            ground.emplace_back(x, y);
        reach.rooms.push_back({map, stages.size() - 1, Reach::Region::of(covered->second.air.swept()),
                               groundAlong(std::move(ground), covered->second.groundPitch)});
    }
    for (const ProgressGraph::Edge& edge : graph.edges())
        if (edge.link->passage.kind == Passage::Kind::Out)
            entered.insert(edge.link->passage.map);
    entered.erase(reach.map);
    for (const std::size_t map : entered)
        reach.entered.push_back(context.playfield.project().maps[map].name);
}

std::set<Device::Index> doorsPassedIn(const JourneyContext& context, std::span<const ProgressGraph::Edge> edges) {
    std::set<Device::Index> doors;
    for (const ProgressGraph::Edge& edge : edges)
        for (const Contact contact : edge.link->contacts)
            if (!contact.isShut && context.playfield.devices()[contact.device].role() == Role::Door)
                doors.insert(contact.device);
    return doors;
}

/// Explores on with all doors open, and for each miss takes the way through the fewest that never opened.
void blameDoors(JourneyContext& context, Explorer& explorer, const std::set<Device::Index>& opened, Situation first,
                Reach& reach) {
    constexpr std::uint64_t toll = 1'000'000'000;
    Holdings master = *first.holdings;
    master.opened.assign(context.inventories.doors().begin(), context.inventories.doors().end());
    std::ranges::fill(master.counts, std::numeric_limits<std::uint32_t>::max());
    first.holdings = std::make_shared<const Holdings>(std::move(master));
    const auto neverOpens = [&](Device::Index device) {
        return context.playfield.devices()[device].role() == Role::Door && !opened.contains(device);
    };
    const ProgressGraph& graph = explorer.explore(first, Explorer::Thoroughness::Ways, [&](const Chart::Link& link) {
        return toll * std::ranges::count_if(link.contacts, neverOpens, &Contact::device);
    });

    for (std::size_t index = 0; index < reach.targets.size(); ++index) {
        Reach::Target& target = reach.targets[index];
        std::vector<ProgressGraph::Edge> way;
        for (auto edge = target.reached ? std::nullopt : graph.touchOf(index); edge; edge = graph[way.back().from].way)
            way.push_back(graph.edges()[*edge]);
        std::set<Device::Index> doors = doorsPassedIn(context, way);
        if (std::ranges::any_of(doors, neverOpens)) // else there are too few keys for them all
            std::erase_if(doors, std::not_fn(neverOpens));
        for (const Device::Index door : doors)
            target.blockedBy.push_back(context.playfield.devices()[door].thing);
        if (!doors.empty())
            target.cause.reset();
    }
}

} // namespace

void searchJourney(const Playfield& playfield, const ReachQuery& query, JourneyScope scope, Reach& reach,
                   Progress& progress) {
    JourneyContext context(playfield, query, progress);
    Situation first = playfield.standing(*reach.walk.start);
    first.stance = Stage(context, first.map, context.inventories[context.inventories.indexOf(*first.holdings)])
                       .marked(first.stance);
    const std::optional<Situation> home = restingPlaceOf(playfield, first);
    const bool isWhole = scope == JourneyScope::Everything;
    if (isWhole)
        progress.expect((query.world ? playfield.project().maps.size() : 1) + 1);

    Explorer explorer(context, home);
    const ProgressGraph& graph = explorer.explore(first, Explorer::Thoroughness::Doubts);
    reach.partial = explorer.isPartial();
    reach.steps = context.steps;
    reach.resolution = explorer.resolution();
    Walker walker(context, graph, first);
    addTargets(context, walker, reach);
    if (!isWhole)
        return;

    const Outlook outlook(context, graph, home);
    reach.goalReached = outlook.goalReached;
    addRooms(context, explorer, graph, reach);
    if (!reach.partial && !reach.goalReached && reach.entered.empty() &&
        std::ranges::none_of(graph.order(), [&](auto state) { return graph.zoneOf(state).canStop; }))
        refuseStartOverNothing(reach);
    reach.traps = softLocksOf(context, graph, outlook, walker, first);
    reach.milestones = milestonesOf(context, graph);
    if (reach.partial)
        return;
    addCloseUps(context, graph, walker, reach);
    if (!context.inventories.doors().empty() && !std::ranges::all_of(reach.targets, &Reach::Target::reached))
        blameDoors(context, explorer, doorsPassedIn(context, graph.edges()), first, reach);
}

} // namespace tilescope
