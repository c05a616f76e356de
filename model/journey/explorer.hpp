#pragma once

#include "model/journey/outlook.hpp"
#include "model/journey/surveyor.hpp"

#include <map>
#include <set>

namespace tilescope {

/// Charts a game in rounds. Each round works out where the charts so far let the character get to and with what, and
/// then searches the maps where that has come to something new, side by side.
class Explorer {
public:
    /// All that the searches of one map have covered, in its pixels.
    struct Covered {
        Coverage air;
        std::set<std::pair<double, double>> ground;
        double groundPitch = 0;
    };
    enum class Thoroughness {
        /// Until no zone is left unexplored.
        Ways,
        /// It then searches afresh from each zone that seems to be a dead end, or that might hide a way to a miss.
        Doubts
    };

    Explorer(JourneyContext& context, std::optional<Situation> home)
        : context_(context), charts_(context), home_(std::move(home)) {}

    /// The graph lasts until the next call.
    const ProgressGraph& explore(const Situation& first, Thoroughness thoroughness,
                                 const ProgressGraph::Toll& toll = nullptr);

    bool isPartial() const { return isPartial_; }
    const std::map<std::size_t, Covered>& covered() const { return covered_; }
    Vec2 resolution() const { return resolution_; }

private:
    /// The work of one round on one map.
    struct Errand {
        Charts::Index chart = 0;
        Inventories::Index inventory = 0;
        std::vector<Chart::Node> zones;
        /// If it is set, each zone gets a search of its own, which ends at one of these.
        std::optional<std::set<Chart::Node>> safe;
    };
    /// By map.
    using Errands = std::map<std::size_t, Errand>;

    /// Each map gets the first of these states that are on it, and the others that have its inventory.
    Errands errandsFor(std::span<const ProgressGraph::Index> states) const;
    bool isNew(ProgressGraph::Index state) const;
    /// Those that have come farthest are first, since they get through the most doors.
    std::vector<ProgressGraph::Index> newStates() const;
    /// Without those whose moves may yet share the charts of others.
    std::vector<ProgressGraph::Index> mostUrgent(std::vector<ProgressGraph::Index> states) const;
    std::vector<ProgressGraph::Root> rootsAt(std::span<const ProgressGraph::Index> states) const;
    /// Searches from these states, and on from what that finds, by sketches of the graph.
    void extend(std::vector<ProgressGraph::Index> states);
    /// Nothing if it has given some moves charts of their own instead.
    std::optional<Errands> errandsOfDoubt();
    /// Returns whether any of these states had shared a chart.
    bool separate(std::span<const ProgressGraph::Index> states);
    std::vector<ProgressGraph::Index> statesBesideUnfilledCharts() const;
    std::vector<Stance> startsOf(const Errand& errand) const;
    std::vector<ProgressGraph::Index> statesThatMayHideWays() const;
    std::vector<Surveyor::Result> survey(const Errand& errand, const Stage& stage, std::uint64_t budget) const;
    void run(const Errands& errands);
    void take(const Errand& errand, Surveyor::Result result);

    JourneyContext& context_;
    Charts charts_;
    std::optional<Situation> home_;
    std::optional<ProgressGraph> graph_;
    std::map<std::size_t, Covered> covered_;
    Vec2 resolution_{0, 0};
    bool isPartial_ = false;
};

} // namespace tilescope
