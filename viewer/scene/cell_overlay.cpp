#include "viewer/scene/cell_overlay.hpp"

#include "viewer/paint/resample.hpp"

#include <glm/common.hpp>

namespace tilescope {

namespace {

/// The art under the cells still shows.
constexpr float cellOpacity = 0.65F;

/// Where cells are smaller than a pixel, one stands for each block of them, so that the cost follows the screen.
void drawCellsOf(Painter& painter, const Layer& layer) {
    const CellGrid& grid = *layer.cells;
    const Viewport viewport = painter.viewport();
    const Vec2 cellSize = layer.lattice.cellSize;
    const int step =
        static_cast<int>(std::clamp(std::ceil(1 / (cellSize.x * viewport.scale)), 1.0, double{limits::layerCells}));
    const CellRange blocks =
        CellRange::covering(viewport.visible().clipped(layer.cellArea()), cellSize * static_cast<double>(step));
    if (blocks.last.x < blocks.first.x)
        return;

    std::vector<Pixel> colors;
    for (const CellType& type : grid.types)
        colors.push_back(premultiplied(type.color.faded(cellOpacity)));
    const auto cornerOf = [&](int column, int row) {
        return viewport.toTarget(Vec2(glm::min(Cell{column, row} * step, grid.size)) * cellSize);
    };
    Raster& raster = painter.raster();
    for (int row = blocks.first.y; row <= blocks.last.y; ++row) {
        for (int column = blocks.first.x; column <= blocks.last.x;) {
            const int start = column;
            const CellGrid::Code code = grid.codeAt(Cell{column, row} * step);
            while (column <= blocks.last.x && grid.codeAt(Cell{column, row} * step) == code)
                ++column;
            if (code != 0)
                raster.fill({cornerOf(start, row), cornerOf(column, row + 1)}, colors[code - 1]);
        }
    }
}

} // namespace

void drawCells(Painter& painter, const Scene& scene) {
    for (std::size_t index = 0; index < scene.layers.size(); ++index)
        if (const Layer& layer = scene.map().layers[index]; scene.layers[index] && layer.cellCount() > 0)
            painter.placed(scene.placementOf(index), [&] { drawCellsOf(painter, layer); });
}

} // namespace tilescope
