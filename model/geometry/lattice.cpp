#include "model/geometry/lattice.hpp"

#include <algorithm>
#include <cassert>

namespace tilescope {
namespace {

Cell cellBelow(Vec2 cells) {
    return floored(clampedTo(Rect::around({0, 0}, Lattice::farthestCell), cells));
}

} // namespace

Vec2 Lattice::interlockedPitch() const {
    const auto along = [&](double size) { return std::max(1.0, std::floor((size - side) / 2) + side); };
    return {shape == Shape::StaggeredColumns ? along(cellSize.x) : cellSize.x / 2,
            shape == Shape::StaggeredRows ? along(cellSize.y) : cellSize.y / 2};
}

Cell Lattice::slotOf(Cell cell) const {
    const auto moved = [&](int index) { return (index & 1) == movedParity ? 1 : 0; };
    switch (shape) {
    case Shape::Isometric: return {cell.x - cell.y + rows - 1, cell.x + cell.y};
    case Shape::StaggeredRows: return {2 * cell.x + moved(cell.y), cell.y};
    case Shape::StaggeredColumns: return {cell.x, 2 * cell.y + moved(cell.x)};
    case Shape::Rectangular: break;
    }
    return cell;
}

Cell Lattice::interlockedCellOf(Cell slot) const {
    Cell cell = shape == Shape::StaggeredRows ? Cell{slot.x >> 1, slot.y} : Cell{slot.x, slot.y >> 1};
    if (shape == Shape::Isometric) {
        const int column = (slot.x - (rows - 1) + slot.y) / 2;
        cell = {column, slot.y - column};
    }
    assert(slotOf(cell) == slot);
    return cell;
}

Polygon Lattice::outlineOf(Cell cell) const {
    const Rect box = Rect::at(cornerOf(cell), cellSize);
    if (isRectangular())
        return corners(box);
    // Each slanted edge ends where the box of the next slot begins or ends, so that neighbours share it exactly.
    const Rect inner{box.max - pitch(), box.min + pitch()};
    Polygon outline{{inner.min.x, box.min.y}, {inner.max.x, box.min.y}, {box.max.x, inner.min.y},
                    {box.max.x, inner.max.y}, {inner.max.x, box.max.y}, {inner.min.x, box.max.y},
                    {box.min.x, inner.max.y}, {box.min.x, inner.min.y}};
    outline.erase(std::ranges::unique(outline).begin(), outline.end());
    return outline;
}

Cell Lattice::cellAt(Vec2 point) const {
    const Vec2 cells = point / cellSize;
    if (isRectangular())
        return floored(clampedTo(Rect::around({0, 0}, std::numeric_limits<int>::max() / 2.0), cells));
    if (shape == Shape::Isometric)
        return cellBelow({cells.y + (cells.x - rows / 2.0), cells.y - (cells.x - rows / 2.0)});
    const Cell guess =
        cellBelow(point / (shape == Shape::StaggeredRows ? Vec2{cellSize.x, pitch().y} : Vec2{pitch().x, cellSize.y}));
    for (const Cell back : {Cell{1, 1}, Cell{1, 0}, Cell{0, 1}})
        if (encloses(outlineOf(guess - back), point))
            return guess - back;
    return guess;
}

} // namespace tilescope
