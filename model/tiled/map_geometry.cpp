#include "model/tiled/map_geometry.hpp"

#include "model/geometry/polygon.hpp"
#include "model/tiled/syntax.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>

namespace tilescope::tiled {

Lattice latticeOf(const Field& map) {
    const Size cell{map["tilewidth"].integer(pixelSizes).value_or(1),
                    map["tileheight"].integer(pixelSizes).value_or(1)};
    Lattice lattice{.cellSize = cell};
    const std::string orientation = map["orientation"].text("orthogonal");
    if (orientation == "isometric") {
        lattice.shape = Lattice::Shape::Isometric;
        lattice.rows = static_cast<int>(map["height"].integer({0, Lattice::farthestCell}, 0));
    } else if (orientation == "staggered" || orientation == "hexagonal") {
        const bool inRows = choiceOf(map["staggeraxis"], {"y", "x"}) == 0;
        lattice.shape = inRows ? Lattice::Shape::StaggeredRows : Lattice::Shape::StaggeredColumns;
        lattice.cellSize = glm::max(cell / 2 * 2, Size{2, 2});
        lattice.movedParity = choiceOf(map["staggerindex"], {"odd", "even"}) == 0 ? 1 : 0;
        if (orientation == "hexagonal")
            lattice.side = static_cast<double>(map["hexsidelength"].integer({-pixelSizes.max, pixelSizes.max}, 0));
    } else {
        if (orientation != "orthogonal")
            map["orientation"].report(
                Code::FeatureUnsupported,
                fmt::format("The orientation \"{}\" is not supported; the map is shown as an orthogonal one",
                            orientation));
        const std::size_t order = choiceOf(map["renderorder"], {"right-down", "right-up", "left-down", "left-up"});
        lattice.order = {.rightToLeft = order >= 2, .bottomToTop = order % 2 == 1};
    }
    return lattice;
}

Rect boxAround(const Lattice& lattice, const CellRange& cells) {
    // In a staggered lattice the outermost cell may be the second of its row or column.
    const Cell second = glm::min(cells.first + 1, cells.last);
    Rect box;
    for (const int y : {cells.first.y, second.y, cells.last.y})
        for (const int x : {cells.first.x, second.x, cells.last.x})
            box.include(Rect::at(lattice.cornerOf({x, y}), lattice.cellSize));
    return box;
}

Polygon footprintOf(const Lattice& lattice, const CellRange& cells) {
    if (lattice.shape == Lattice::Shape::Isometric) {
        const auto top = [&](int x, int y) { return lattice.cornerOf({x, y}) + Vec2{lattice.cellSize.x / 2, 0}; };
        const Cell past = cells.last + 1;
        return {top(cells.first.x, cells.first.y), top(past.x, cells.first.y), top(past.x, past.y),
                top(cells.first.x, past.y)};
    }
    const Rect box = boxAround(lattice, cells);
    const Vec2 ragged = glm::min(lattice.cellSize - lattice.pitch(), box.size() / 2.0);
    return corners({box.min + ragged, box.max - ragged});
}

} // namespace tilescope::tiled
