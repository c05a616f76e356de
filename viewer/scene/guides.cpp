#include "viewer/scene/guides.hpp"

#include "model/base/lookup.hpp"
#include "model/collision/colliders.hpp"
#include "viewer/palette.hpp"

#include <set>

namespace tilescope {
namespace {

/// The runtime sorts tiles in blocks of this many cells.
constexpr int runtimeChunkCells = 32;
/// A picture is cut into boxes of this many interface units, and each takes one label at most.
constexpr Vec2 labelBox{56, 17};
constexpr std::size_t longestLabel = 40;

/// The layer whose cells the grid follows: the first that is shown, has a grid, and moves with the map.
std::optional<std::size_t> gridLayer(const Scene& scene) {
    std::optional<std::size_t> chosen;
    for (std::size_t index = scene.layers.size(); index-- > 0;) {
        const Layer& layer = scene.map().layers[index];
        if (scene.layers[index] && layer.grid.size() > 0 && (!chosen || layer.parallax == Vec2{1, 1}))
            chosen = index;
    }
    return chosen;
}

template <class Visit>
void forEachShownEntity(const Scene& scene, const Rect& area, Visit visit) {
    for (std::size_t layer = 0; layer < scene.layers.size(); ++layer)
        if (scene.layers[layer])
            for (const std::size_t entity :
                 entitiesIn(scene, scene.map().layers[layer], area.moved(-scene.shiftOf(layer))))
                visit(EntityRef{scene.mapIndex, entity}, scene.map().entities[entity]);
}

std::string shortened(const std::string& name) {
    std::size_t size = std::min(name.size(), longestLabel);
    while (size < name.size() && (name[size] & 0xC0) == 0x80)
        ++size;
    return size < name.size() ? name.substr(0, size) + "…" : name;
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

void drawLabel(Painter& painter, Vec2 corner, std::string_view text, Color color) {
    const Vec2 padding{painter.viewport().units(3), 0};
    painter.fill(Rect::at(corner, painter.textSize(text) + 2.0 * padding), palette::shade.faded(0.78F));
    painter.text(corner + padding, text, color);
}

void drawCross(Painter& painter, Vec2 centre, Color color) {
    const double arm = painter.viewport().units(4);
    painter.line(centre - Vec2{arm, 0}, centre + Vec2{arm, 0}, color);
    painter.line(centre - Vec2{0, arm}, centre + Vec2{0, arm}, color);
}

void drawGrid(Painter& painter, const Scene& scene) {
    const auto layer = gridLayer(scene);
    drawLattice(painter, scene.shiftOf(layer), layer ? scene.map().layers[*layer].cellSize : scene.map().cellSize,
                Rect::everywhere(), palette::grey.faded(0.35F));
}

void drawChunks(Painter& painter, const Scene& scene) {
    const Map& map = scene.map();
    const auto index = gridLayer(scene);
    const Vec2 cellSize = index ? map.layers[*index].cellSize : map.cellSize;
    const Size cells =
        (index ? map.layers[*index].addressing.chunkSize : std::nullopt).value_or(Size{runtimeChunkCells});
    drawLattice(painter, scene.shiftOf(index) - Vec2(map.originShift) * cellSize, cellSize * Vec2(cells),
                Rect::everywhere(), palette::orange.faded(0.75F));
}

void drawBounds(Painter& painter, const Scene& scene) {
    const Map& map = scene.map();
    if (!map.frame.empty())
        painter.outline(map.frame, palette::yellow, 2);
    for (std::size_t layer = 0; layer < map.layers.size(); ++layer)
        if (const Rect bounds = map.layers[layer].index.bounds; scene.layers[layer] && !bounds.empty())
            painter.outline(bounds.moved(scene.shiftOf(layer)), palette::grey.faded(0.6F));
    forEachShownEntity(scene, painter.viewport().visible(6), [&](EntityRef ref, const Entity& entity) {
        for (const Polygon& shape : outlineOf(scene, ref))
            painter.outline(shape, palette::green);
        drawCross(painter, entity.pose.position + scene.shiftOf(entity.layer), palette::white);
    });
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
    forEachShownEntity(scene, painter.viewport().visible(8), [&](EntityRef, const Entity& entity) {
        if (const EntityDefinition* definition = scene.project->definitionOf(entity);
            definition != nullptr && definition->sprites.empty()) {
            const Transform diamond =
                Transform::translation(entity.pose.position + scene.shiftOf(entity.layer)) * Transform::rotation(45);
            painter.outline(transformed(corners(Rect::around({0, 0}, painter.viewport().units(4))), diamond),
                            palette::green, 2);
        }
    });
}

void drawNodes(Painter& painter, const Scene& scene) {
    for (const Node& node : scene.map().nodes) {
        painter.fill(node.area, palette::ofNode(node.type).faded(0.06F));
        painter.outline(node.area, palette::ofNode(node.type), 1.5);
    }
}

void drawLabels(Painter& painter, const Scene& scene) {
    const Viewport& viewport = painter.viewport();
    const Map& map = scene.map();
    const Vec2 box = labelBox * viewport.units(1);
    // Whole boxes, and far enough to the left for the longest label to reach in.
    const Rect reach{viewport.visible().min - box * Vec2{8, 2}, viewport.visible().max + box * 2.0};
    const Rect area{floored(reach.min / box) * box, floored(reach.max / box + 1.0) * box};
    std::set<std::pair<double, double>> taken;
    const auto label = [&](Vec2 anchor, const auto& nameOf, Color color) {
        const Vec2 slot = floored(anchor / box);
        if (area.contains(anchor) && taken.emplace(slot.x, slot.y).second)
            drawLabel(painter, anchor, shortened(nameOf()), color);
    };
    const Vec2 inset{viewport.units(2)};
    for (const Point& point : map.points)
        if (!point.name.empty())
            label(point.position + viewport.units(1) * Vec2{8, -8}, [&] { return point.name; }, palette::yellow);
    for (const Node& node : map.nodes)
        label(node.area.min + inset, [&] { return node.name; }, palette::ofNode(node.type));
    for (std::size_t index = 0; scene.shows(Overlay::Colliders) && index < map.colliders.size(); ++index)
        if (const Collider& collider = map.colliders[index].collider; !collider.name.empty() && scene.shows(collider))
            label(
                placeCollider(scene, {MapRef{scene.mapIndex}, index}).bounds().min + inset,
                [&] { return collider.name; }, palette::ofGroup(collider.group));
    forEachShownEntity(scene, area.grown(box.y), [&](EntityRef ref, const Entity& entity) {
        label(
            boundsOf(scene, ref).min - Vec2{0, box.y}, [&] { return nameOf(*scene.project, entity); }, palette::white);
    });
}

} // namespace tilescope
