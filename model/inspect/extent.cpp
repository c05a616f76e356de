#include "model/inspect/extent.hpp"

#include "model/collision/world.hpp"
#include "model/particles/particle_system.hpp"

namespace tilescope {
namespace {

Rect overlayBounds(const Scene& scene) {
    const Map& map = scene.map();
    Rect bounds;
    if (scene.shows(Overlay::Colliders) || scene.shows(Overlay::Outline))
        CollisionWorld(scene).forEach(Rect::everywhere(),
                                      [&](const PlacedCollider& placed) { bounds.include(placed.bounds()); });
    if (scene.shows(Overlay::Bounds))
        bounds.include(map.frame);
    for (const Point& point : map.points) {
        if (scene.shows(Overlay::Points)) {
            bounds.include(Rect::around(point.position, pointReach));
            bounds.include(boundsOf(point.path).grown(pointReach));
        }
    }
    for (const Entity& entity : scene.shows(Overlay::Points) ? std::span(map.entities) : std::span<const Entity>{}) {
        if (!entity.figure || !entity.visible || !scene.layers[*entity.layer])
            continue;
        const Transform place = scene.placementOf(entity.layer);
        if (entity.figure->isBare() || entity.figure->art)
            bounds.include(place(entityBounds(*scene.project, entity)).grown(pointReach));
        for (const Route& route : entity.figure->routes)
            bounds.include(place(boundsOf(route.points).moved(entity.pose.position)).grown(pointReach));
    }
    for (std::size_t layer = 0; scene.shows(Overlay::Cells) && layer < map.layers.size(); ++layer)
        if (scene.layers[layer] && map.layers[layer].cellCount() > 0)
            bounds.include(scene.placementOf(layer)(map.layers[layer].cellArea()));
    for (const Node& node : map.nodes) {
        if (scene.shows(Overlay::Nodes))
            bounds.include(node.area);
        if (node.emitter && scene.shows(Overlay::Particles))
            bounds.include(particleReach(*node.emitter, node.area, map.renderScale));
    }
    return bounds;
}

} // namespace

Rect drawnBounds(const Scene& scene) {
    const Map& map = scene.map();
    if (scene.showsWorld()) {
        Rect world;
        for (const std::size_t shown : scene.shownMaps()) {
            world.include(drawnBounds(scene.neighbour(shown)).moved(scene.offsetOf(shown)));
            world.include(scene.project->maps[shown].frame.moved(scene.offsetOf(shown)));
        }
        return world.wholePixels();
    }
    Rect bounds = overlayBounds(scene);
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        if (!scene.layers[index])
            continue;
        const LayerIndex& layer = map.layers[index].index;
        bounds.include(scene.placementOf(index)(scene.shows(Overlay::Placeholders) ? layer.extent : layer.bounds));
    }
    if (map.surround && scene.presentation.mapBackground)
        bounds.include(map.frame);
    if (bounds.empty())
        bounds = map.frame.empty() ? Rect::at({0, 0}, map.lattice.cellSize) : map.frame;
    bounds = bounds.wholePixels();
    bounds.include(bounds.min + 1.0);
    return bounds;
}

Rect mainBounds(const Scene& scene) {
    const Map& map = scene.map();
    Rect ground;
    for (std::size_t index = 0; index < map.layers.size(); ++index)
        if (scene.layers[index] && map.layers[index].kind != LayerKind::Entities)
            ground.include(map.layers[index].index.extent.moved(scene.shiftOf(index)));
    const Rect whole = drawnBounds(scene);
    const Rect near = ground.grown(std::max({ground.size().x, ground.size().y, 16 * map.lattice.cellSize.x}));
    if (scene.showsWorld() || ground.empty() || whole.clipped(near) == whole)
        return whole;
    const std::vector<std::size_t> close = shownEntitiesIn(scene, near);
    if (map.entities.size() - close.size() > 1 + map.entities.size() / 10)
        return whole;
    for (const std::size_t entity : close)
        ground.include(
            entityBounds(*scene.project, map.entities[entity]).moved(scene.shiftOf(map.entities[entity].layer)));
    return ground.wholePixels();
}

} // namespace tilescope
