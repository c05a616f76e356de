#include "model/journey/close_ups.hpp"

#include "model/base/lookup.hpp"
#include "model/journey/surveyor.hpp"
#include "model/reach/exploration.hpp"

#include <map>
#include <set>

namespace tilescope {

namespace {

/// Keeps a search to what leaves the doors and the moves as they are, so that its routes are walks of the real game.
class Fence final : public Scout {
public:
    Fence(const Stage& stage, const Holdings& holdings) : Scout(stage), holdings_(holdings) {}

private:
    bool notes(const Stance& /*origin*/, const Passage& passage, const InputMaker& /*inputs*/) override {
        return std::ranges::none_of(contactsOf(passage.to.contacts), [&](Contact contact) {
            const Device& device = stage().context.playfield.devices()[contact.device];
            return contact.isShut && holdings_.hasKeysTo(device);
        });
    }

    const Holdings& holdings_;
};

class CloseUps {
public:
    CloseUps(JourneyContext& context, const ProgressGraph& graph, Walker& walker, Reach& reach)
        : context_(context), graph_(graph), walker_(walker), reach_(reach) {}

    /// `states` are those of one map at which the character can stop, the largest zones first.
    void lookAt(std::size_t map, std::span<const ProgressGraph::Index> states) {
        constexpr std::size_t mostForMisses = 3;
        constexpr std::size_t mostInAll = 8;
        std::vector<ProgressGraph::Index> chosen;
        const auto choose = [&](ProgressGraph::Index state, std::size_t most) {
            if (chosen.size() < most && !contains(chosen, state))
                chosen.push_back(state);
        };
        if (!reach_.world)
            choose(states.front(), 1);
        for (const Reach::Target& target : reach_.targets)
            if (!target.reached && target.landmark.map == map)
                choose(nearestTo(target.landmark, states), mostForMisses);

        std::set<std::uint64_t> flaws;
        for (const ProgressGraph::Index state : chosen)
            flaws.insert(graph_.zoneOf(state).flaws.begin(), graph_.zoneOf(state).flaws.end());
        for (const ProgressGraph::Index state : states) {
            const std::set<std::uint64_t>& own = graph_.zoneOf(state).flaws;
            if (!std::ranges::includes(flaws, own))
                choose(state, mostInAll);
            flaws.insert(own.begin(), own.end());
        }
        for (const ProgressGraph::Index state : chosen)
            if (const auto trip = walker_.tripInto(state, {state}))
                lookFrom(*trip);
    }

private:
    /// Of the zones that are about as near as any, the largest.
    ProgressGraph::Index nearestTo(const Landmark& target, std::span<const ProgressGraph::Index> states) const {
        constexpr double cellsAlike = 4;
        const Solids& solids =
            context_.playfield.moverOf(target.map, context_.playfield.firstHoldings()->motion, {}).solids();
        const auto gapOf = [&](ProgressGraph::Index state) {
            return gapBetween(graph_.zoneOf(state).feet, solids.toWorld(target.box));
        };
        const double least = gapOf(std::ranges::min(states, {}, gapOf));
        return *std::ranges::find_if(
            states, [&](auto state) { return gapOf(state) <= least + cellsAlike * solids.cellSize().x; });
    }

    /// Puts the trip in front of a way. Returns whether the real game then follows it.
    bool prolong(const Walker::Trip& trip, Reach::Way& way) const {
        if (!replays(context_.playfield, trip.end, way))
            return false;
        Walk whole{.inputs = trip.inputs};
        for (const Hold& hold : way.inputs)
            whole.append(hold);
        way.inputs = std::move(whole.inputs);
        return true;
    }

    Reach searchFrom(const Situation& from, std::span<const std::size_t> misses) {
        const Stage stage(context_, from.map, context_.inventories[context_.inventories.indexOf(*from.holdings)]);
        const Stance start = stage.marked(from.stance);
        const Mover& mover = context_.playfield.moverIn(from); // the stage's, with the doors as they really are
        ReachQuery query{
            .map = from.map, .rules = reach_.rules, .within = context_.query.within, .budget = context_.query.budget};
        for (const std::size_t target : misses)
            query.targets.push_back(reach_.targets[target].landmark);

        Fence fence(stage, *from.holdings);
        SearchState state(mover, start, query, context_.progress, SearchState::Reporting::Silent);
        state.guide = &fence;
        Reach found{.walk = {.motion = mover.motion()}};
        explore(state, Depth::Ways, found);
        readRecord(state, found);
        return found;
    }

    void lookFrom(const Walker::Trip& trip) {
        std::vector<std::size_t> misses;
        for (std::size_t index = 0; index < reach_.targets.size(); ++index)
            if (!reach_.targets[index].reached && reach_.targets[index].landmark.map == trip.end.map)
                misses.push_back(index);
        Reach found = searchFrom(trip.end, misses);

        for (std::size_t index = 0; index < misses.size(); ++index)
            if (Reach::Target& nearer = found.targets[index];
                nearer.distance < reach_.targets[misses[index]].distance && prolong(trip, nearer.way))
                reach_.targets[misses[index]] = std::move(nearer);
        for (Reach::Fall& fall : found.falls) {
            const auto isTwin = [&](const Reach::Fall& other) {
                return other.way.map == fall.way.map && other.area.meets(fall.area);
            };
            if (std::ranges::none_of(reach_.falls, isTwin) && prolong(trip, fall.way))
                reach_.falls.push_back(std::move(fall));
        }
        for (Reach::Snag& snag : found.snags) {
            const auto isTwin = [&](const Reach::Snag& other) {
                return other.thing == snag.thing && length(other.way.at - snag.way.at) < found.resolution.x;
            };
            if (std::ranges::none_of(reach_.snags, isTwin) && prolong(trip, snag.way))
                reach_.snags.push_back(std::move(snag));
        }
        if (!reach_.world && !std::exchange(reach_.surveyed, found.surveyed || reach_.surveyed))
            std::ranges::copy_if(found.unvisited, std::back_inserter(reach_.unvisited), [&](const Rect& floor) {
                return reach_.rooms.front().ground.index.meeting(floor.grown(1)).empty();
            });
    }

    JourneyContext& context_;
    const ProgressGraph& graph_;
    Walker& walker_;
    Reach& reach_;
};

} // namespace

void addCloseUps(JourneyContext& context, const ProgressGraph& graph, Walker& walker, Reach& reach) {
    std::map<std::size_t, std::vector<ProgressGraph::Index>> states;
    for (const ProgressGraph::Index state : graph.order())
        if (graph.zoneOf(state).canStop)
            states[graph.chartOf(state).map()].push_back(state);
    CloseUps closeUps(context, graph, walker, reach);
    for (auto& [map, onMap] : states) {
        std::ranges::stable_sort(onMap, std::greater(), [&](auto state) { return graph.zoneOf(state).placeCount; });
        closeUps.lookAt(map, onMap);
    }
}

} // namespace tilescope
