#include "model/journey/room_shape.hpp"

#include "model/reach/aims.hpp"
#include "model/reach/disjoint_sets.hpp"

namespace tilescope {

namespace {

/// Pieces are taken to be smaller by this, so that feet which are flush with one are outside it.
constexpr double pieceInset = 2 * touchGap;

} // namespace

RoomShape::RoomShape(const Mover& mover) : bodyWidth_(mover.terrain().boxSize().x) {
    constexpr std::size_t mostSquares = 400'000;
    const Solids& solids = mover.solids();
    Rect area = solids.bounds().grown(2 * mover.terrain().boxSize().y);
    area.include(solids.surroundings());
    std::vector<Rect> boxes{area, solids.toWorld(solids.borders().frame)};
    for (const Terrain::Piece& piece : mover.terrain().pieces())
        if (piece.role == Role::Solid && piece.bounds.meets(area))
            boxes.push_back(piece.bounds.grown(-pieceInset).clipped(area));
    for (int axis = 0; axis < 2; ++axis) {
        std::set<double> lines;
        for (const Rect& box : boxes)
            lines.insert({box.min[axis], box.max[axis]});
        lines_[axis].assign(lines.begin(), lines.end());
    }
    if (solids.borders().frame.empty() || lines_[0].size() * lines_[1].size() > mostSquares)
        return;

    findParts(mover);
    for (const Aim& aim : terrainAimsOf(mover))
        if (const auto part = partAt(aim.zone.centre()); part && aim.isFloor() && !mover.neighbourAt(aim.zone.centre()))
            floors_.emplace_back(aim.zone, *part);
}

Cell RoomShape::squareAt(Vec2 point) const {
    Cell square;
    for (int axis = 0; axis < 2; ++axis)
        square[axis] = static_cast<int>(
            std::upper_bound(lines_[axis].begin() + 1, lines_[axis].end() - 1, point[axis]) - lines_[axis].begin() - 1);
    return square;
}

Vec2 RoomShape::middleOf(Cell square) const {
    return Vec2{lines_[0][square.x] + lines_[0][square.x + 1], lines_[1][square.y] + lines_[1][square.y + 1]} / 2.0;
}

std::optional<RoomShape::Part> RoomShape::partAt(Vec2 feet) const {
    return parts_.empty() ? std::nullopt : parts_[indexOf(squareAt(feet))];
}

void RoomShape::findParts(const Mover& mover) {
    enum class Kind : std::uint8_t { Own, Neighbour, Solid };
    const Size size{lines_[0].size() - 1, lines_[1].size() - 1};
    std::vector<Kind> kinds(static_cast<std::size_t>(size.x) * size.y);
    const auto forEachSquare = [](Cell first, Cell last, const auto& visit) {
        for (int y = first.y; y <= last.y; ++y)
            for (int x = first.x; x <= last.x; ++x)
                visit(Cell{x, y});
    };
    forEachSquare({0, 0}, size - 1, [&](Cell square) {
        kinds[indexOf(square)] = mover.neighbourAt(middleOf(square)) ? Kind::Neighbour : Kind::Own;
    });
    // A slope is left out, which can only join parts, and so call for more searches.
    for (const Terrain::Piece& piece : mover.terrain().pieces())
        if (const Rect inside = piece.bounds.grown(-pieceInset); piece.role == Role::Solid && piece.isBox())
            forEachSquare(squareAt(inside.min), squareAt(inside.max), [&](Cell square) {
                if (inside.contains(middleOf(square)))
                    kinds[indexOf(square)] = Kind::Solid;
            });

    DisjointSets sets(kinds.size());
    std::vector<std::pair<Part, Part>> borders;
    forEachSquare({0, 0}, size - 1, [&](Cell square) {
        for (const Cell other : {square - Cell{1, 0}, square - Cell{0, 1}}) {
            const auto here = static_cast<Part>(indexOf(square));
            const auto there = static_cast<Part>(std::min(other.x, other.y) >= 0 ? indexOf(other) : here);
            if (kinds[here] == kinds[there])
                sets.join(here, there);
            else if (kinds[here] != Kind::Solid && kinds[there] != Kind::Solid)
                borders.push_back(kinds[here] == Kind::Own ? std::pair(here, there) : std::pair(there, here));
        }
    });
    for (Part square = 0; square < kinds.size(); ++square)
        parts_.push_back(kinds[square] == Kind::Solid ? std::nullopt : std::optional(sets.firstOf(square)));
    for (const auto& [inside, outside] : borders)
        doorways_.emplace(*parts_[inside], *parts_[outside]);
}

} // namespace tilescope
