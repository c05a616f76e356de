#pragma once

#include "model/journey/charts.hpp"
#include "model/journey/components.hpp"

#include <functional>
#include <ranges>
#include <unordered_map>

namespace tilescope {

/// Every zone with every inventory that the charts let a character bring there. It points into the charts, and lasts
/// until they next absorb a survey.
class ProgressGraph {
public:
    using Index = std::uint32_t;
    /// The state of the start.
    static constexpr Index start = 0;
    /// One for each state.
    using Marks = std::vector<bool>;

    struct State {
        Inventories::Index inventory = 0;
        Charts::Index chart = 0;
        Chart::Node zone = 0;
        /// The last edge of the best way here, which is the one that takes and opens the least; and how often that
        /// way changes the inventory.
        std::optional<std::uint32_t> way;
        std::uint32_t changes = 0;
    };
    struct Edge {
        /// For a link that leads to no zone, both are the state that it leaves.
        Index from = 0, to = 0;
        const Chart::Link* link = nullptr;
    };
    /// What a link adds to the cost of a way.
    using Toll = std::function<std::uint64_t(const Chart::Link&)>;

    /// A stance on a map, with an inventory.
    struct Root {
        Inventories::Index inventory = 0;
        std::size_t map = 0;
        Stance stance;
    };
    enum class Extent {
        Whole,
        /// It brings only a few inventories to each zone, which is enough to find most that are not explored.
        Sketch
    };

    /// The first root is the `start`.
    ProgressGraph(JourneyContext& context, Charts& charts, std::span<const Root> roots, Extent extent,
                  const Toll& toll = nullptr);

    /// Whether it stopped at its limit of states.
    bool isCutShort() const { return isCutShort_; }
    std::size_t size() const { return states_.size(); }
    const State& operator[](Index state) const { return states_[state]; }
    const Chart& chartOf(Index state) const { return charts_[states_[state].chart]; }
    const Chart::Zone& zoneOf(Index state) const { return chartOf(state)[states_[state].zone]; }
    /// Whether its chart is for its very moves, rather than for fewer.
    bool hasOwnChart(Index state) const {
        return chartOf(state).moves() == inventories_[states_[state].inventory].moves;
    }
    /// All states, by the cost of the ways to them. The edges are in the same order.
    const std::vector<Index>& order() const { return order_; }
    const std::vector<Edge>& edges() const { return edges_; }
    /// Positions in `edges`.
    auto edgesFrom(Index state) const { return std::views::iota(spans_[state].first, spans_[state].second); }
    std::span<const std::uint32_t> edgesTo(Index state) const;
    /// The first edge that touches one of the journey's places.
    const std::optional<std::uint32_t>& touchOf(std::size_t place) const { return touches_[place]; }
    std::optional<Index> find(Inventories::Index inventory, std::size_t map, const Stance& stance) const;

    /// Whether it stays on its map, takes no warp, and leaves the inventory as it is.
    bool isFree(const Edge& edge) const;
    enum class Direction { Forward, Backward };
    /// Marks all that `seeds` lead to, or that lead to them, by edges that are `usable`. It does not go through
    /// states that were marked. Returns those that it has marked, the seeds first.
    std::vector<Index> spread(std::span<const Index> seeds, Direction direction, Marks& marks,
                              const std::function<bool(const Edge&)>& usable = nullptr) const;

private:
    using Key = std::array<std::uint32_t, 3>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const noexcept { return hashMix(hashMix(key[0], key[1]), key[2]); }
    };

    Index stateOf(const Key& key);
    Index follow(Charts& charts, const Chart::Link& link, Inventories::Index after);

    const Inventories& inventories_;
    const Charts& charts_;
    std::vector<State> states_;
    std::unordered_map<Key, Index, KeyHash> byKey_;
    std::vector<Index> order_;
    std::vector<Edge> edges_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> spans_;
    std::vector<std::optional<std::uint32_t>> touches_;
    /// Made when it is first needed.
    mutable std::optional<Adjacency> incoming_;
    bool isCutShort_ = false;
};

} // namespace tilescope
