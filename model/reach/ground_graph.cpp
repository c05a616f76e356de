#include "model/reach/ground_graph.hpp"

#include "model/geometry/rect_index.hpp"

#include <utility>

namespace tilescope {

GroundGraph::Index GroundGraph::put(const Spot& spot, Fit fit) {
    if (const auto known = spotAt(spot.feet, fit)) {
        spots[*known] = spot;
        return *known;
    }
    const auto index = static_cast<Index>(spots.size());
    spots.push_back(spot);
    grids_[static_cast<int>(fit)].set(cellOf(spot.feet), index);
    return index;
}

std::optional<GroundGraph::Index> GroundGraph::nextEntry() {
    while (!waiting_.empty() && spots[waiting_.top().second].piece)
        waiting_.pop();
    return waiting_.empty() ? std::nullopt : std::optional(waiting_.top().second);
}

void GroundGraph::spreadGoal() {
    std::vector<std::vector<Index>> sources(pieces.size());
    for (Index piece = 0; piece < pieces.size(); ++piece)
        if (!pieces[piece].reachesGoal)
            for (const Index exit : pieces[piece].exits)
                if (const auto target = spots[exit].piece)
                    sources[*target].push_back(piece);
    std::vector<Index> open;
    for (Index piece = 0; piece < pieces.size(); ++piece)
        if (pieces[piece].reachesGoal)
            open.push_back(piece);
    for (std::size_t next = 0; next < open.size(); ++next)
        for (const Index source : sources[open[next]])
            if (!std::exchange(pieces[source].reachesGoal, true))
                open.push_back(source);
}

std::vector<std::vector<GroundGraph::Index>> GroundGraph::deadEnds(Vec2 adjoining) const {
    std::map<Index, std::vector<Index>> dead;
    for (Index spot = 0; spot < spots.size(); ++spot)
        if (const auto piece = spots[spot].piece; piece && pieces[*piece].isDeadEnd)
            dead[*piece].push_back(spot);

    std::vector<std::vector<Index>> groups;
    if (dead.size() == 1) // as in the top-down modes, where the spots are too many to index
        return {dead.begin()->second};
    std::vector<Rect> places;
    std::vector<Index> owners;
    for (const auto& [piece, members] : dead) {
        for (const Index spot : members) {
            places.push_back(Rect::around(spots[spot].feet, 0));
            owners.push_back(piece);
        }
    }
    const RectIndex index(places);
    while (!dead.empty()) {
        std::vector<Index> group = std::move(dead.extract(dead.begin()).mapped());
        for (std::size_t member = 0; member < group.size(); ++member) {
            const Vec2 feet = spots[group[member]].feet;
            for (const std::uint32_t neighbour : index.meeting({feet - adjoining, feet + adjoining}))
                if (const auto joined = dead.extract(owners[neighbour]))
                    std::ranges::copy(joined.mapped(), std::back_inserter(group));
        }
        groups.push_back(std::move(group));
    }
    return groups;
}

} // namespace tilescope
