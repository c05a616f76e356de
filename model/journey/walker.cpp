#include "model/journey/walker.hpp"

#include "model/base/lookup.hpp"

#include <map>

namespace tilescope {

/// Searches until it has a plan for each wish.
class Walker::Planner final : public Scout {
public:
    Planner(const Stage& stage, Walker& walker, Inventories::Index held, std::span<const Wish> wishes)
        : Scout(stage), plans(wishes.size()), walker_(walker), held_(held), wishes_(wishes), open_(wishes.size()) {}

    std::vector<std::optional<Plan>> plans;

private:
    bool notes(const Stance& /*origin*/, const Passage& passage, const InputMaker& inputs) override {
        const auto after = walker_.context_.inventories.after(held_, contactsOf(passage.to.contacts));
        if (!after || passage.kind == Passage::Kind::Out)
            return false;
        const bool isTouch = passage.kind == Passage::Kind::Touch;
        const auto state =
            isTouch || wishes_.front().place ? std::nullopt : walker_.graph_.find(*after, passage.map, passage.to);
        for (std::size_t index = 0; index < wishes_.size() && (isTouch || state); ++index) {
            const Wish& wish = wishes_[index];
            if (plans[index] || !(isTouch ? wish.place == passage.place : wish.states->contains(*state)))
                continue;
            plans[index] = {inputs(), passage, state.value_or(0)};
            if (--open_ == 0)
                stop();
        }
        return true;
    }

    Walker& walker_;
    Inventories::Index held_;
    /// They are all of one kind.
    std::span<const Wish> wishes_;
    std::size_t open_;
};

Walker::Walker(JourneyContext& context, const ProgressGraph& graph, const Situation& first)
    : context_(context), graph_(graph), scratch_(graph.size()) {
    trips_[{graph[ProgressGraph::start].chart, graph[ProgressGraph::start].inventory}].push_back({{}, first});
}

Reach::Way Walker::wayOf(Trip trip) const {
    return {*context_.playfield.feetOn(trip.end.map, trip.end), std::move(trip.inputs), trip.end.map};
}

std::vector<std::optional<Walker::Plan>> Walker::plansFor(const Situation& from, std::span<const Wish> wishes) {
    const Inventories::Index held = context_.inventories.indexOf(*from.holdings);
    const Stage stage(context_, from.map, context_.inventories[held]);
    Planner planner(stage, *this, held, wishes);
    const Stance start = stage.marked(from.stance);
    planner.search({&start, 1}, context_.query.budget);
    return std::move(planner.plans);
}

bool Walker::touches(const Situation& situation, const Landmark& place) const {
    const auto offset = offsetBetween(context_.playfield.project(), situation.map, place.map);
    const Rect box = context_.playfield.moverIn(situation).mapBoxAt(situation.stance.feet);
    return offset && gapBetween(box, place.box.moved(*offset)) <= context_.query.within;
}

Walker::Ending Walker::play(Trip& trip, const Wish& wish, const Plan& plan) {
    constexpr double rounding = 1e-6;
    const Playfield& playfield = context_.playfield;
    Walk played{.inputs = std::move(trip.inputs)};
    const auto isFulfilled = [&] { return wish.place && touches(trip.end, context_.places[*wish.place]); };
    std::optional<Ending> ending = isFulfilled() ? std::optional(Ending::AsPlanned) : std::nullopt;
    for (const Hold& hold : plan.inputs) {
        for (std::size_t step = 0; step < hold.steps && !ending; ++step) {
            const Situation before = trip.end;
            const Turn turn = playfield.step(before, hold.controls);
            played.append({hold.controls});
            trip.end = turn.to;
            // A goal may be a warp too, which the character touches as it is taken away.
            const bool touchedLeaving =
                wish.place && turn.stride.to.fate == Fate::EnteredWarp &&
                touches({before.map, turn.stride.to, before.holdings}, context_.places[*wish.place]);
            if (turn.to.stance.hasEnded())
                ending = Ending::Astray;
            else if (isFulfilled() || touchedLeaving)
                ending = Ending::AsPlanned;
            else if (turn.to.holdings->opened != before.holdings->opened ||
                     turn.to.holdings->motion != before.holdings->motion)
                ending = Ending::AtDevice;
        }
    }
    trip.inputs = std::move(played.inputs);
    trip.state = plan.state;
    if (wish.place)
        return ending.value_or(Ending::Astray);
    const bool isThere =
        trip.end.map == plan.passage.map && ((plan.passage.kind == Passage::Kind::Warp && !ending) ||
                                             length(trip.end.stance.feet - plan.passage.to.feet) < rounding);
    return isThere && !trip.end.stance.hasEnded() &&
                   context_.inventories.indexOf(*trip.end.holdings) == graph_[plan.state].inventory
               ? Ending::AsPlanned
               : ending.value_or(Ending::Astray);
}

std::optional<Walker::Trip> Walker::pursue(Trip trip, const Wish& wish, std::optional<Plan> plan) {
    constexpr int mostStrays = 3;
    for (int strays = 0; plan && strays < mostStrays;) {
        const Ending ending = play(trip, wish, *plan);
        if (ending == Ending::AsPlanned)
            return trip;
        if (trip.end.stance.hasEnded())
            break;
        strays += ending == Ending::Astray ? 1 : 0;
        plan = plansFor(trip.end, {&wish, 1}).front();
    }
    return std::nullopt;
}

std::optional<Walker::Trip> Walker::tripNear(ProgressGraph::Index state) {
    const auto isFree = [&](const ProgressGraph::Edge& edge) { return graph_.isFree(edge); };
    States near;
    for (const ProgressGraph::Index source :
         graph_.spread({&state, 1}, ProgressGraph::Direction::Backward, scratch_, isFree)) {
        near.insert(source);
        scratch_[source] = false;
    }
    std::vector<Trip>& known = trips_[{graph_[state].chart, graph_[state].inventory}];
    if (const auto trip = std::ranges::find_if(known, [&](const Trip& one) { return near.contains(one.state); });
        trip != known.end())
        return *trip;
    if (!tried_.insert(state).second)
        return std::nullopt;

    for (const ProgressGraph::Index source : sourcesOf(state, near)) {
        if (std::optional<Trip> trip = tripThrough(source, near))
            return known.emplace_back(std::move(*trip));
        if (!takeDetour())
            break;
    }
    return std::nullopt;
}

std::vector<ProgressGraph::Index> Walker::sourcesOf(ProgressGraph::Index state, const States& near) const {
    const ProgressGraph::Edge* entry = &graph_.edges()[graph_[state].way.value()];
    while (graph_.isFree(*entry))
        entry = &graph_.edges()[graph_[entry->from].way.value()];
    std::vector sources{entry->from};
    for (const ProgressGraph::Index inside : near)
        for (const std::uint32_t edge : graph_.edgesTo(inside))
            if (const ProgressGraph::Index from = graph_.edges()[edge].from;
                !near.contains(from) && graph_[from].changes <= graph_[state].changes && !contains(sources, from))
                sources.push_back(from);
    return sources;
}

bool Walker::takeDetour() {
    constexpr int mostDetours = 200; // each costs a search of a map
    return ++detours_ <= mostDetours;
}

std::optional<Walker::Trip> Walker::tripFor(const Wish& wish, ProgressGraph::Index source) {
    std::optional<Trip> trip = tripNear(source);
    if (!trip || (wish.states != nullptr && wish.states->contains(trip->state)))
        return trip;
    return pursue(*trip, wish, plansFor(trip->end, {&wish, 1}).front());
}

std::optional<Walker::Trip> Walker::tripInto(ProgressGraph::Index state, const States& states) {
    std::optional<Trip> trip = tripThrough(state, states);
    for (auto other = states.begin(); !trip && other != states.end() && takeDetour(); ++other)
        trip = tripThrough(*other, states);
    return trip;
}

std::vector<std::optional<Walker::Trip>> Walker::tripsToTargets() {
    // One search serves all the targets that are sought from the end of one trip.
    std::map<std::pair<ProgressGraph::Index, std::size_t>, std::pair<Trip, std::vector<Wish>>> groups;
    for (std::uint32_t target = 0; target < context_.query.targets.size(); ++target) {
        const auto& touch = graph_.touchOf(target);
        if (const auto trip = touch ? tripNear(graph_.edges()[*touch].from) : std::nullopt)
            groups.try_emplace({trip->state, trip->inputs.size()}, *trip, std::vector<Wish>())
                .first->second.second.push_back({target});
    }
    std::vector<std::optional<Trip>> trips(context_.query.targets.size());
    std::set<std::pair<std::uint32_t, ProgressGraph::Index>> touchesTried;
    for (const auto& [key, group] : groups) {
        const auto& [trip, wishes] = group;
        std::vector<std::optional<Plan>> plans = plansFor(trip.end, wishes);
        for (std::size_t index = 0; index < wishes.size(); ++index)
            trips[*wishes[index].place] = pursue(trip, wishes[index], std::move(plans[index]));
    }
    for (const ProgressGraph::Edge& edge : graph_.edges()) {
        const Passage& passage = edge.link->passage;
        if (passage.kind == Passage::Kind::Touch && passage.place < trips.size() && !trips[passage.place] &&
            touchesTried.emplace(passage.place, edge.from).second && takeDetour())
            trips[passage.place] = tripFor({passage.place}, edge.from);
    }
    return trips;
}

} // namespace tilescope
