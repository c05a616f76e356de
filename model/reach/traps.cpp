#include "model/reach/traps.hpp"

#include "model/reach/disjoint_sets.hpp"

#include <cassert>

namespace tilescope {
namespace {

/// Joins the dead ends of which one leads to another, and those that lie side by side.
DisjointSets joinDeadEnds(const SearchState& state, std::span<const GroundGraph::Spot> deadSpots) {
    const GroundGraph& graph = state.graph;
    DisjointSets sets(graph.pieces.size());
    for (GroundGraph::Index piece = 0; piece < graph.pieces.size(); ++piece)
        if (graph.pieces[piece].isDeadEnd)
            for (const GroundGraph::Index exit : graph.pieces[piece].exits)
                sets.join(piece, *graph.spots[exit].piece);

    std::vector<Rect> places;
    for (const GroundGraph::Spot& spot : deadSpots)
        places.push_back(Rect::around(spot.feet, 0));
    const RectIndex index(places);
    const Vec2 beside{1.5 * state.pitch().x, 1.01 * state.mover.solids().cellSize().y};
    for (const GroundGraph::Spot& spot : deadSpots)
        for (const std::uint32_t neighbour : index.meeting({spot.feet - beside, spot.feet + beside}))
            sets.join(*spot.piece, *deadSpots[neighbour].piece);
    return sets;
}

/// The first piece of a trap was entered from outside it, or a piece before it would be a dead end too.
Reach::Trap trapEnteredAt(const SearchState& state, const GroundGraph::Spot& entry) {
    std::vector<Stance> stances = state.replay(entry.route);
    assert(stances.back().feet == entry.feet);
    stances.pop_back();
    const auto ledge = std::ranges::find_if(stances.rbegin(), stances.rend(), &Stance::onGround);
    const Vec2 from = state.mover.solids().toMap(ledge != stances.rend() ? ledge->feet : state.start.feet);
    return {state.wayTo(entry.feet, entry.route),
            {.step = std::max<std::size_t>(stances.rend() - ledge, 1), .place = {state.mover.map(), from}}};
}

} // namespace

std::vector<Reach::Trap> trapsOf(const SearchState& state) {
    const GroundGraph& graph = state.graph;
    std::vector<GroundGraph::Spot> deadSpots;
    std::ranges::copy_if(graph.spots, std::back_inserter(deadSpots), [&](const GroundGraph::Spot& spot) {
        return spot.piece && graph.pieces[*spot.piece].isDeadEnd;
    });
    DisjointSets sets = joinDeadEnds(state, deadSpots);

    std::map<GroundGraph::Index, Rect> areas;
    for (const GroundGraph::Spot& spot : deadSpots)
        areas[sets.firstOf(*spot.piece)].include(state.mover.mapBoxAt(spot.feet));
    std::vector<Reach::Trap> traps;
    for (const auto& [piece, area] : areas)
        traps.emplace_back(trapEnteredAt(state, graph.spots[graph.pieces[piece].entry])).area = area;
    return traps;
}

} // namespace tilescope
