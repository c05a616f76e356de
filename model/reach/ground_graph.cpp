#include "model/reach/ground_graph.hpp"

#include <utility>

namespace tilescope {

GroundGraph::Index GroundGraph::put(const Spot& spot, Fit fit) {
    if (const auto known = spotAt(spot.feet, fit)) {
        spots[*known] = spot;
        return *known;
    }
    const auto index = static_cast<Index>(spots.size());
    spots.push_back(spot);
    const Cell cell = cellOf(spot.feet);
    grids_[static_cast<int>(fit)].at(blockOf(cell), [] { return Block{}; })[slotOf(cell)] = index + 1;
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

} // namespace tilescope
