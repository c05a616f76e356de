#pragma once

#include "model/journey/chart.hpp"
#include "model/journey/room_shape.hpp"

#include <deque>
#include <map>
#include <set>

namespace tilescope {

/// The charts of a game, each made when it is first asked for.
///
/// A chart is *full* when its moves get to every floor, doorway and device of the room and back. More moves can then
/// add nothing, so they share that chart, and a room is not searched again for each ability.
class Charts {
public:
    using Index = std::uint32_t;

    explicit Charts(const JourneyContext& context);

    const Chart& operator[](Index index) const { return entries_[index].chart; }
    Chart& operator[](Index index) { return entries_[index].chart; }
    bool isFull(Index index) const { return entries_[index].isFull; }
    /// The one that serves a set of moves, which may be for fewer.
    std::optional<Index> find(std::size_t map, std::uint32_t moves) const;
    // These may set the map's mover anew.
    Index chartOf(std::size_t map, std::uint32_t moves);
    /// From now on, these moves get a chart of their own.
    void separate(std::size_t map, std::uint32_t moves);

    void absorb(Index chart, Chart::Survey survey);
    /// For after some surveys.
    void tidy();

private:
    struct Entry {
        Chart chart;
        bool isFull = false;
        /// Whether its moves share no other.
        bool isSeparate = false;
        /// The parts of other maps that moves have ended in.
        std::set<RoomShape::Part> entered;
    };

    Index ownChartOf(std::size_t map, std::uint32_t moves);
    const RoomShape& shapeOf(const Chart& chart);
    bool meetsEverything(const Chart& chart) const;
    bool hasNothingLeft(const Entry& entry, const RoomShape& shape) const;

    const JourneyContext& context_;
    /// Whether there can be several sets of moves.
    bool mayShare_;
    std::deque<Entry> entries_;
    /// For each map.
    std::vector<std::vector<Index>> byMap_;
    std::map<std::size_t, RoomShape> shapes_;
    /// What `find` has said since the last survey.
    mutable std::map<std::pair<std::size_t, std::uint32_t>, Index> found_;
};

} // namespace tilescope
