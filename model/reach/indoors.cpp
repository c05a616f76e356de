#include "model/reach/indoors.hpp"

#include "model/base/lookup.hpp"

#include <cassert>
#include <set>

namespace tilescope {
namespace {

/// Whether the search came out through most of the level's height on one side, as it does under floating ground.
bool hasOpenSide(const SearchState& state) {
    constexpr double tallestDoor = 4; // cells
    const Solids& solids = state.mover.solids();
    std::vector<Rect> known;
    double left = 0;
    double right = 0;
    for (const auto& [key, crossing] : state.crossings) {
        const Vec2 inside = state.middleAt(crossing.from);
        if (std::ranges::any_of(known, [&](const Rect& area) { return area.contains(inside); }))
            continue;
        const auto [side, area] = state.silhouette->openingBetween(inside, state.middleAt(crossing.stance.feet));
        if (contains(known, area))
            continue;
        known.push_back(area);
        left += side == Silhouette::Side::Left ? area.size().y : 0;
        right += side == Silhouette::Side::Right ? area.size().y : 0;
    }
    return std::max(left, right) > std::max(solids.bounds().size().y / 2, tallestDoor * solids.cellSize().y);
}

} // namespace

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
    return 3 * indoors >= 2 * std::ssize(columns) && !hasOpenSide(state);
}

} // namespace tilescope
