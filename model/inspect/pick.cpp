#include "model/inspect/pick.hpp"

#include "model/base/overloaded.hpp"
#include "model/collision/world.hpp"
#include "model/geometry/clipping.hpp"

#include <ranges>

namespace tilescope {
namespace {

/// A figure that has no inside is hit within `reach`.
bool isHit(const Project& project, const Entity& entity, Vec2 point, double reach) {
    const auto holds = [&](const Polygon& shape) {
        if (!entity.figure || (!isFlat(shape) && entity.figure->kind != FigureKind::Polyline))
            return encloses(shape, point);
        for (std::size_t index = 0; index < shape.size(); ++index)
            if (length(nearestOnSegment(point, shape[index], shape[(index + 1) % shape.size()]) - point) <= reach)
                return true;
        return false;
    };
    return std::ranges::any_of(entityShapes(project, entity), holds);
}

/// Appends back to front.
void pickLayer(const Scene& scene, std::size_t index, Vec2 point, double reach, std::vector<Item>& hits) {
    const Map& map = scene.map();
    const Layer& layer = map.layers[index];
    const Rect area = Rect::around(point, 0);
    const Vec2 shift = scene.shiftOf(index);
    for (std::size_t picture = 0; picture < layer.pictures.size(); ++picture)
        if (scene.areaOf(layer.pictures[picture], shift, Rect::around(point + shift, 1)).contains(point + shift))
            hits.emplace_back(PictureRef{scene.mapIndex, index, picture});
    forEachTile(layer, area, layer.index.artReach, [&](const TileSpot& spot) {
        if (tileHolds(map, layer, spot, point))
            hits.emplace_back(TileRef{scene.mapIndex, index, spot});
    });
    for (const std::size_t entity : entitiesIn(scene, layer, area.grown(reach)))
        if (isHit(*scene.project, map.entities[entity], point, reach))
            hits.emplace_back(EntityRef{scene.mapIndex, entity});
}

bool touches(const Point& mark, Vec2 point, double reach) {
    Vec2 from = mark.position;
    for (const Vec2 to : mark.path)
        if (length(nearestOnSegment(point, std::exchange(from, to), to) - point) <= reach)
            return true;
    return length(mark.position - point) <= reach;
}

} // namespace

std::vector<Item> pick(const Scene& scene, Vec2 point, double reach) {
    const Map& map = scene.map();
    std::vector<Item> hits;
    for (std::size_t layer = 0; layer < map.layers.size(); ++layer)
        if (scene.layers[layer])
            pickLayer(scene, layer, scene.placementOf(layer).inverse()(point), reach, hits);
    std::ranges::reverse(hits);

    for (std::size_t index = map.layers.size(); index-- > 0;)
        if (const Layer& layer = map.layers[index]; scene.layers[index] && layer.cells)
            if (const Cell cell = layer.lattice.cellAt(scene.placementOf(index).inverse()(point));
                layer.cells->at(cell) != nullptr)
                hits.emplace_back(CellRef{scene.mapIndex, index, cell});

    for (const PlacedCollider& placed : CollisionWorld(scene).meeting(Rect::around(point, 0)))
        if (encloses(placed.points(), point))
            hits.emplace_back(placed.ref);
    for (std::size_t index = 0; index < map.points.size(); ++index)
        if (touches(map.points[index], point, reach))
            hits.emplace_back(PointRef{scene.mapIndex, index});
    for (std::size_t index = 0; index < map.nodes.size(); ++index) {
        const Rect& area = map.nodes[index].area;
        if ((area.size().x > 0 && area.size().y > 0 ? area : area.grown(reach)).contains(point))
            hits.emplace_back(NodeRef{scene.mapIndex, index});
    }
    return hits;
}

std::vector<Item> pickVisible(const Scene& scene, Vec2 point, double reach) {
    constexpr int hidden = -1;
    const auto rank = [&](const Item& item) {
        return match(
            item, [&](PointRef) { return scene.shows(Overlay::Points) ? 0 : hidden; },
            [&](EntityRef ref) {
                const Figure* figure = scene.map().entities[ref.entity].figure.get();
                if (figure != nullptr && figure->art && scene.shows(Overlay::Points))
                    return 0;
                if (figure == nullptr || !figure->isBare())
                    return 2;
                return scene.shows(Overlay::Points) ? 0 : hidden;
            },
            [&](const ColliderRef& ref) {
                return scene.shows(Overlay::Colliders) && scene.shows(colliderOf(*scene.project, ref)) ? 1 : hidden;
            },
            [&](NodeRef) { return scene.shows(Overlay::Nodes) ? 3 : hidden; }, [](PictureRef) { return 4; },
            [&](const CellRef&) { return scene.shows(Overlay::Cells) ? 1 : 5; }, [](const auto&) { return 2; });
    };
    std::vector<Item> hits = pick(scene, point, reach);
    std::erase_if(hits, [&](const Item& item) { return rank(item) == hidden; });
    std::ranges::stable_sort(hits, {}, rank);
    return hits;
}

std::optional<Item> nextBeneath(std::span<const Item> hits, const std::optional<Item>& current) {
    if (hits.empty())
        return std::nullopt;
    // From the back, since a tile may be stacked on its like.
    const auto upwards = std::views::reverse(hits);
    const auto found = std::ranges::find(upwards, current);
    return found == upwards.end() || found == upwards.begin() ? hits.front() : *std::prev(found);
}

std::optional<Item> itemOutlined(const Scene& scene, std::span<const Polygon> outline) {
    if (outline.empty() || outline.front().empty())
        return std::nullopt;
    const std::vector<Vec2> triangles = triangulate(outline.front());
    std::vector<Vec2> inside{boundsOf(outline.front()).centre(), outline.front().front()};
    if (!triangles.empty())
        inside.push_back((triangles[0] + triangles[1] + triangles[2]) / 3.0);
    for (const Vec2 point : inside)
        for (const Item& item : pick(scene, point))
            if (std::ranges::equal(outlineOf(scene, item), outline))
                return item;
    return std::nullopt;
}

std::optional<std::size_t> mapAt(const Scene& scene, Vec2 point) {
    std::optional<std::size_t> found;
    for (const std::size_t map : scene.shownMaps())
        if (found != scene.mapIndex && encloses(scene.project->maps[map].footprint, point - scene.offsetOf(map)))
            found = map;
    return found;
}

} // namespace tilescope
