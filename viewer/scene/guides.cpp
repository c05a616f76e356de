#include "viewer/scene/guides.hpp"

#include "model/geometry/clipping.hpp"
#include "model/inspect/description.hpp"
#include "viewer/paint/palette.hpp"
#include "viewer/scene/figures.hpp"

namespace tilescope {
namespace {

/// The runtime sorts tiles in blocks of this many cells.
constexpr int runtimeChunkCells = 32;

/// The layer whose cells the grid follows: the first that is shown, has a grid, and moves with the map.
std::optional<std::size_t> gridLayer(const Scene& scene) {
    std::optional<std::size_t> chosen;
    for (std::size_t index = scene.layers.size(); index-- > 0;) {
        const Layer& layer = scene.map().layers[index];
        if (scene.layers[index] && layer.grid.size() + layer.cellCount() > 0 &&
            (!chosen || layer.parallax == Vec2{1, 1}))
            chosen = index;
    }
    return chosen;
}

/// Each edge once: the cell to the right, or below, draws the others.
void drawInterlockedCells(Painter& painter, const Lattice& lattice, Vec2 origin, Color color) {
    const double spacing = std::min(lattice.cellSize.x, lattice.cellSize.y) / painter.viewport().units(1);
    if (spacing < 8)
        return;
    color = color.faded(static_cast<float>(std::min(1.0, spacing / 16)));
    Rect cells;
    for (const Vec2 corner : corners(painter.viewport().visible(2).moved(-origin)))
        cells.include(Vec2(lattice.cellAt(corner)));
    for (Cell cell = cells.min - 1.0; cell.y <= cells.max.y + 1; ++cell.y) {
        for (cell.x = static_cast<int>(cells.min.x) - 1; cell.x <= cells.max.x + 1; ++cell.x) {
            if (!Rect::at(lattice.cornerOf(cell) + origin, lattice.cellSize).meets(painter.viewport().visible(2)))
                continue;
            for (const Edge& edge : edgesOf(lattice.outlineOf(cell)))
                if (edge.normal.y < 0 || (edge.normal.y == 0 && edge.normal.x < 0))
                    painter.line(edge.from + origin, edge.to + origin, color);
        }
    }
}

} // namespace

void drawLattice(Painter& painter, Vec2 origin, Vec2 cellSize, const Rect& area, Color color) {
    const double spacing = std::min(cellSize.x, cellSize.y) / painter.viewport().units(1);
    const Rect visible = painter.viewport().visible(2).clipped(area);
    if (spacing < 4 || visible.empty())
        return;
    color = color.faded(static_cast<float>(std::min(1.0, spacing / 12)));
    const CellRange lines = CellRange::covering(visible.moved(-origin), cellSize);
    for (int column = lines.first.x; column <= lines.last.x; ++column)
        if (const double x = origin.x + column * cellSize.x; x >= area.min.x)
            painter.line({x, visible.min.y}, {x, visible.max.y}, color);
    for (int row = lines.first.y; row <= lines.last.y; ++row)
        if (const double y = origin.y + row * cellSize.y; y >= area.min.y)
            painter.line({visible.min.x, y}, {visible.max.x, y}, color);
}

void drawCross(Painter& painter, Vec2 centre, Color color) {
    const double arm = painter.viewport().units(4);
    painter.line(centre - Vec2{arm, 0}, centre + Vec2{arm, 0}, color);
    painter.line(centre - Vec2{0, arm}, centre + Vec2{0, arm}, color);
}

void drawGrid(Painter& painter, const Scene& scene) {
    const auto layer = gridLayer(scene);
    const Lattice& lattice = layer ? scene.map().layers[*layer].lattice : scene.map().lattice;
    const Color color = palette::grey.faded(0.35F);
    if (lattice.isRectangular())
        drawLattice(painter, scene.shiftOf(layer), lattice.cellSize, Rect::everywhere(), color);
    else
        drawInterlockedCells(painter, lattice, scene.shiftOf(layer), color);
}

void drawChunks(Painter& painter, const Scene& scene) {
    const Map& map = scene.map();
    const auto index = gridLayer(scene);
    const Lattice& lattice = index ? map.layers[*index].lattice : map.lattice;
    const Size cells =
        (index ? map.layers[*index].addressing.chunkSize : std::nullopt).value_or(Size{runtimeChunkCells});
    const Color color = palette::orange.faded(0.75F);
    const Vec2 origin = scene.shiftOf(index) - Vec2(map.originShift) * lattice.cellSize;
    if (lattice.shape != Lattice::Shape::Isometric) {
        const Vec2 step = (lattice.cornerOf({2, 2}) - lattice.cornerOf({0, 0})) / 2.0;
        return drawLattice(painter, origin, step * Vec2(cells), Rect::everywhere(), color);
    }
    // The chunks are a lattice of larger diamonds, whose first has its top where the first cell has.
    const Lattice chunks{lattice.cellSize * static_cast<double>(cells.x), lattice.shape, 1};
    drawInterlockedCells(painter, chunks, origin + Vec2{(lattice.rows * lattice.cellSize.x - chunks.cellSize.x) / 2, 0},
                         color);
}

void drawBounds(Painter& painter, const Scene& scene) {
    const Map& map = scene.map();
    if (!map.frame.empty())
        painter.outline(map.frame, palette::yellow, 2);
    for (std::size_t layer = 0; layer < map.layers.size(); ++layer)
        if (const Rect bounds = map.layers[layer].index.bounds; scene.layers[layer] && !bounds.empty())
            painter.outline(scene.placementOf(layer)(bounds), palette::grey.faded(0.6F));
    for (const std::size_t index : shownEntitiesIn(scene, painter.viewport().visible(6))) {
        const Entity& entity = map.entities[index];
        for (const Polygon& shape : outlineOf(scene, EntityRef{scene.mapIndex, index}))
            painter.outline(shape, palette::green);
        drawCross(painter, scene.placementOf(entity.layer)(entity.pose.position), palette::white);
    }
}

void drawPoints(Painter& painter, const Scene& scene) {
    for (const Point& point : scene.map().points) {
        Vec2 from = point.position;
        for (const Vec2 to : point.path) {
            painter.arrow(std::exchange(from, to), to, palette::yellow, 1.5);
            painter.disc(to, 2.5, palette::yellow);
        }
        painter.disc(point.position, 5.5, palette::shade);
        painter.disc(point.position, 4, palette::yellow);
    }
    for (const std::size_t index : shownEntitiesIn(scene, painter.viewport().visible(8))) {
        const Entity& entity = scene.map().entities[index];
        if (entity.figure) {
            drawFigure(painter, *entity.figure, scene.placementOf(entity.layer) * entity.pose.transform());
        } else if (const EntityDefinition* definition = scene.project->definitionOf(entity);
                   definition != nullptr && definition->sprites.empty()) {
            const Transform diamond =
                Transform::translation(entity.pose.position + scene.shiftOf(entity.layer)) * Transform::rotation(45);
            painter.outline(transformed(corners(Rect::around({0, 0}, painter.viewport().units(4))), diamond),
                            palette::green, 2);
        }
    }
}

void drawNodes(Painter& painter, const Scene& scene) {
    for (const Node& node : scene.map().nodes) {
        painter.fill(node.area, palette::ofNode(node.type).faded(0.06F));
        painter.outline(node.area, palette::ofNode(node.type), 1.5);
    }
}

} // namespace tilescope
