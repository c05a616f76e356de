#include "model/reach/indoors.hpp"

#include <cassert>
#include <set>

namespace tilescope {

bool isIndoors(const SearchState& state) {
    assert(state.silhouette);
    const Silhouette& shell = *state.silhouette;
    const Solids& solids = state.mover.solids();
    const auto isInside = [&](const Landmark& goal) { return shell.holds(solids.toWorld(goal.box.centre())); };
    if (!shell.holds(state.middleAt(state.start.feet)) ||
        (!state.query.goals.empty() && std::ranges::none_of(state.query.goals, isInside)))
        return false;

    std::set<int> columns;
    std::set<int> roofed;
    for (const GroundGraph::Spot& spot : state.graph.spots) {
        const int column = CellRange::cellAt(spot.feet / solids.cellSize()).x;
        const Vec2 middle = state.middleAt(spot.feet);
        columns.insert(column);
        if (shell.holds(middle) && !shell.isClear(middle, Silhouette::Side::Top))
            roofed.insert(column);
    }
    constexpr int thickestWall = 2; // cells; the top of such a wall belongs to the room beside it
    const auto indoors = std::ranges::count_if(columns, [&](int column) {
        return roofed.lower_bound(column - thickestWall) != roofed.upper_bound(column + thickestWall);
    });
    return 3 * indoors >= 2 * std::ssize(columns);
}

} // namespace tilescope
