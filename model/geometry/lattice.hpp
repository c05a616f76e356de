#pragma once

#include "model/geometry/polygon.hpp"
#include "model/geometry/rect.hpp"

namespace tilescope {

/// How cells lie on the plane.
///
/// The box of every cell has its corner on a plain grid of *slots*, which are `pitch` apart. Rectangular cells fill
/// every slot, and the other shapes every second one. Slots in rows are the order of drawing for all shapes, so what
/// stores, searches or draws tiles works in slots and needs no case for each shape.
struct Lattice {
    enum class Shape {
        Rectangular,
        Isometric,
        /// Hexagons or diamonds, of which every second row is moved right by half a cell.
        StaggeredRows,
        /// Likewise, with every second column moved down.
        StaggeredColumns
    };
    /// Reverses the order of drawing along an axis.
    struct Order {
        bool rightToLeft = false, bottomToTop = false;
        bool operator==(const Order&) const = default;
    };
    /// The magnitude of a cell's coordinates in any shape but the rectangular one, which keeps its slot within an int.
    static constexpr int farthestCell = 1 << 28;

    /// Of the box around one cell.
    Vec2 cellSize{16, 16};
    Shape shape = Shape::Rectangular;
    /// Isometric: the number of rows. The left corner of the last one is at x = 0.
    int rows = 0;
    /// Staggered: the length of a hexagon's two upright or level sides, which is 0 for a diamond.
    double side = 0;
    /// Staggered: 1 if the odd rows or columns are moved, and 0 if the even ones are.
    int movedParity = 1;
    Order order;

    bool isRectangular() const { return shape == Shape::Rectangular; }
    Vec2 pitch() const { return isRectangular() ? cellSize : interlockedPitch(); }
    Cell slotOf(Cell cell) const;
    /// The slot must be that of a cell.
    Cell cellOf(Cell slot) const { return isRectangular() ? slot : interlockedCellOf(slot); }
    /// The top-left corner of the cell's box.
    Vec2 cornerOf(Cell cell) const { return Vec2(slotOf(cell)) * pitch(); }
    Polygon outlineOf(Cell cell) const;
    /// The cell whose outline holds the point.
    Cell cellAt(Vec2 point) const;
    bool operator==(const Lattice&) const = default;

private:
    Vec2 interlockedPitch() const;
    Cell interlockedCellOf(Cell slot) const;
};

} // namespace tilescope
