#include "model/movement/ground_art.hpp"
#include "model/reach/falls.hpp"

namespace tilescope {
namespace {

/// Visits in cells that lie together.
struct Cluster {
    SearchState::Visit cheapest;
    /// In cells, and around the feet.
    Rect cells, feet;
};

/// Cells within `reach` of each other, across or diagonally, are in one cluster.
std::vector<Cluster> clustersOf(SearchState::Visits visits, const Routes& routes, int reach) {
    std::vector<Cluster> clusters;
    while (!visits.empty()) {
        Cluster& cluster = clusters.emplace_back(Cluster{visits.begin()->second});
        std::vector<SearchState::Visits::node_type> open;
        for (open.push_back(visits.extract(visits.begin())); !open.empty();) {
            const Cell cell{open.back().key()[0], open.back().key()[1]};
            const SearchState::Visit visit = open.back().mapped();
            open.pop_back();
            cluster.cells.include(Rect::at(cell, {1, 1}));
            cluster.feet.include(visit.stance.feet);
            if (routes.costOf(visit.route) < routes.costOf(cluster.cheapest.route))
                cluster.cheapest = visit;
            for (int x = cell.x - reach; x <= cell.x + reach; ++x)
                for (int y = cell.y - reach; y <= cell.y + reach; ++y)
                    if (auto neighbour = visits.extract({x, y, 0}))
                        open.push_back(std::move(neighbour));
        }
    }
    return clusters;
}

} // namespace

std::vector<Reach::Fall> topDownFallsOf(const SearchState& state) {
    const Mover& mover = state.mover;
    const Solids& solids = mover.solids();
    const bool keepsToArt = standsOnArt(mover, state.start.feet);
    const Vec2 strideInCells = state.pitch() / solids.cellSize();
    const auto reach = static_cast<int>(std::min(std::ceil(std::max(strideInCells.x, strideInCells.y)), 8.0));

    std::vector<Reach::Fall> falls;
    for (const Cluster& cluster : clustersOf(keepsToArt ? state.stepsOffArt : state.exits, state.routes, reach)) {
        const Vec2 feet = cluster.cheapest.stance.feet;
        Rect area = solids.toMap(Rect{cluster.cells.min * solids.cellSize(), cluster.cells.max * solids.cellSize()});
        if (!keepsToArt) { // the feet are a little way out by then, so take the opening back to the bounds
            const Rect swept{mover.mapBoxAt(cluster.feet.min).min, mover.mapBoxAt(cluster.feet.max).max};
            area = {clampedTo(mover.extent(), swept.min), clampedTo(mover.extent(), swept.max)};
        }
        falls.push_back({keepsToArt ? Reach::Fall::Kind::Unpainted : Reach::Fall::Kind::Bounds,
                         clampedTo(area, solids.toMap(feet)), area, state.wayTo(feet, cluster.cheapest.route)});
    }
    return falls;
}

} // namespace tilescope
