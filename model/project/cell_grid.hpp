#pragma once

#include "model/base/color.hpp"
#include "model/base/source.hpp"
#include "model/geometry/rect.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace tilescope {

/// One of the numbers that a layer's cells are painted with, such as the one for a wall.
struct CellType {
    std::int64_t value = 0;
    /// Empty where the project gives none.
    std::string name, group;
    Color color;
    /// Whether the layer's definition has it.
    bool defined = false;
    /// The cells of the layer that have it.
    std::size_t count = 0;

    /// "2 ladder", or "2" if it has no name.
    std::string label() const { return std::to_string(value) + (name.empty() ? "" : " " + name); }
};

/// Cells that hold a number rather than a picture. They lie on their layer's lattice, from 0,0.
struct CellGrid {
    /// 0 for an empty cell, else a position in `types` plus one.
    using Code = std::uint16_t;

    Size size{0, 0};
    /// Those that occur, by value.
    std::vector<CellType> types;
    /// In rows. The cells past its end are empty.
    std::vector<Code> codes;
    /// The array in the file.
    Source source;
    /// Whether that array has an entry for every cell.
    bool isStoredInRows = true;

    Code codeAt(Cell cell) const {
        const bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < size.x && cell.y < size.y;
        return inside && positionOf(cell) < codes.size() ? codes[positionOf(cell)] : Code{0};
    }
    /// Null for an empty cell.
    const CellType* at(Cell cell) const { return codeAt(cell) == 0 ? nullptr : &types[codeAt(cell) - 1]; }
    /// The first cell that has this one of `types`.
    Cell firstOf(std::size_t type) const { return cellAt(std::ranges::find(codes, type + 1) - codes.begin()); }
    Source sourceOf(Cell cell) const { return isStoredInRows ? source.child(positionOf(cell)) : source; }

    /// Of the cells that are not empty.
    std::size_t count() const {
        std::size_t sum = 0;
        for (const CellType& type : types)
            sum += type.count;
        return sum;
    }

    /// Calls `visit(cell, type)` row by row for each cell that is not empty.
    template <class Visit>
    void forEach(Visit visit) const {
        for (std::size_t at = 0; at < codes.size(); ++at)
            if (codes[at] != 0)
                visit(cellAt(at), types[codes[at] - 1]);
    }

private:
    Cell cellAt(std::size_t position) const { return {position % size.x, position / size.x}; }
    std::size_t positionOf(Cell cell) const { return static_cast<std::size_t>(cell.y) * size.x + cell.x; }
};

} // namespace tilescope
