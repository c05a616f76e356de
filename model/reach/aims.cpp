#include "model/reach/aims.hpp"

#include "model/reach/grain.hpp"

#include <glm/common.hpp>

namespace tilescope {
namespace {

/// Cuts a floor into stretches of a cell, and keeps those with room to stand.
void addFloorAims(const Mover& mover, Vicinity& near, const Terrain::Piece& piece, Vec2 from, Vec2 to,
                  std::vector<Aim>& aims) {
    constexpr double mostParts = 1 << 16;
    const auto parts = static_cast<int>(std::clamp(2 * length(to - from) / searchUnit(mover), 1.0, mostParts));
    const auto pointAt = [&](double part) { return from + (to - from) * (part / parts); };
    const auto hasRoom = [&](int part) {
        const Vec2 feet = pointAt(part + 0.5);
        near.lookAround(feet);
        return part >= 0 && part < parts && !near.isInSolid(feet) && near.zoneAt(feet, Role::Deadly) == nullptr;
    };
    for (int part = 0; part < parts; ++part) {
        if (!hasRoom(part))
            continue;
        // A one-way floor can be entered anywhere.
        const bool isEnd = piece.role == Role::OneWay || !hasRoom(part - 1) || !hasRoom(part + 1);
        aims.push_back(
            {isEnd ? Aim::Kind::FloorEnd : Aim::Kind::Floor, Rect::spanning(pointAt(part), pointAt(part + 1))});
    }
}

} // namespace

std::vector<Aim> terrainAimsOf(const Mover& mover) {
    std::vector<Aim> aims;
    const Terrain& terrain = mover.terrain();
    Vicinity near(terrain, 1, mover.standardMoves().floorNormal);
    Rect level = mover.solids().bounds().grown(terrain.boxSize().x);
    if (mover.range() == Mover::Range::Surroundings)
        level.include(mover.solids().surroundings());
    for (const Terrain::Piece& piece : terrain.pieces()) {
        if (piece.role == Role::Ladder || piece.role == Role::Spring) {
            const Vec2 inset = glm::min(piece.bounds.size() / 4.0, Vec2{0.01});
            aims.push_back({Aim::Kind::Aid, {piece.bounds.min + inset, piece.bounds.max - inset}});
        }
        if (!blocksMoves(piece.role))
            continue;
        if (const Rect top = Rect{piece.bounds.min, {piece.bounds.max.x, piece.bounds.min.y}}.clipped(level);
            piece.isBox() && !top.empty())
            addFloorAims(mover, near, piece, top.min, top.max, aims);
        for (const Edge& face : terrain.facesOf(piece))
            if (near.isFloor(face.normal))
                addFloorAims(mover, near, piece, face.from, face.to, aims);
    }
    return aims;
}

std::vector<Aim> aimsOf(const SearchState& state) {
    const Mover& mover = state.mover;
    const Solids& solids = mover.solids();
    const Rect box = mover.actor().body.boxAt({0, 0});
    const auto zoneOf = [&](const Landmark& place) {
        // A square within the circle that `within` draws round a corner.
        const Rect there = solids.toWorld(place.box.grown(state.query.within / std::numbers::sqrt2));
        return Rect{there.min - box.max, there.max - box.min};
    };
    std::vector<Aim> aims;
    for (std::size_t index = 0; index < state.query.targets.size(); ++index)
        aims.push_back({Aim::Kind::Target, zoneOf(state.query.targets[index]), index});
    for (const Landmark& goal : state.query.goals)
        aims.push_back({Aim::Kind::Goal, zoneOf(goal)});
    for (const Borders::Neighbour& neighbour : solids.borders().neighbours)
        aims.push_back({Aim::Kind::Goal, solids.toWorld(neighbour.frame).moved(-box.centre()).grown(-0.01)});
    std::ranges::copy(terrainAimsOf(mover), std::back_inserter(aims));
    return aims;
}

} // namespace tilescope
