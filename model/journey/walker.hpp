#pragma once

#include "model/journey/progress_graph.hpp"

#include <map>
#include <set>
#include <unordered_set>

namespace tilescope {

/// Turns the ways of a progress graph into walks. The graph joins moves whose ends are only near each other, so this
/// searches each leg again from exactly where the last one ended, and plays it in the real game.
class Walker {
public:
    /// Inputs from the start, and where the real game is after them.
    struct Trip {
        std::vector<Hold> inputs;
        Situation end;
        /// Of the graph, unless the trip ends at a touch.
        ProgressGraph::Index state = ProgressGraph::start;
    };
    using States = std::unordered_set<ProgressGraph::Index>;

    Walker(JourneyContext& context, const ProgressGraph& graph, const Situation& first);

    // Each of these gives nothing if the real game does not bear the graph out.
    /// To any of `states`, if possible by the best way to `state`, which is one of them.
    std::optional<Trip> tripInto(ProgressGraph::Index state, const States& states);
    /// The same, by way of `source`, from which one edge leads to one of them.
    std::optional<Trip> tripThrough(ProgressGraph::Index source, const States& states) {
        return tripFor({.states = &states}, source);
    }
    /// For each of the query's targets.
    std::vector<std::optional<Trip>> tripsToTargets();

    Reach::Way wayOf(Trip trip) const;

private:
    /// To touch one of the journey's places, or else to come to one of some states.
    struct Wish {
        std::optional<std::uint32_t> place;
        const States* states = nullptr;
    };
    /// What a search expects of some inputs.
    struct Plan {
        std::vector<Hold> inputs;
        Passage passage;
        ProgressGraph::Index state = 0;
    };
    class Planner;
    enum class Ending { AsPlanned, AtDevice, Astray };

    std::optional<Trip> tripFor(const Wish& wish, ProgressGraph::Index source);
    /// To a state from which free edges lead to this one.
    std::optional<Trip> tripNear(ProgressGraph::Index state);
    /// The states from which one edge leads into `near`, that of the best way to `state` first.
    std::vector<ProgressGraph::Index> sourcesOf(ProgressGraph::Index state, const States& near) const;
    /// Whether another way may be tried, after one that the real game did not bear out.
    bool takeDetour();
    std::vector<std::optional<Plan>> plansFor(const Situation& from, std::span<const Wish> wishes);
    std::optional<Trip> pursue(Trip trip, const Wish& wish, std::optional<Plan> plan);
    /// Plays a plan on from the end of a trip. It stops where a door opens or the moves change, which no plan foresees
    /// exactly.
    Ending play(Trip& trip, const Wish& wish, const Plan& plan);
    bool touches(const Situation& situation, const Landmark& place) const;

    JourneyContext& context_;
    const ProgressGraph& graph_;
    /// By chart and inventory.
    std::map<std::pair<Charts::Index, Inventories::Index>, std::vector<Trip>> trips_;
    std::set<ProgressGraph::Index> tried_;
    int detours_ = 0;
    ProgressGraph::Marks scratch_;
};

} // namespace tilescope
