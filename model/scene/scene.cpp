#include "model/scene/scene.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/scene/naming.hpp"

#include <ranges>

namespace tilescope {
namespace {

/// The layers that a name means: those that have it, and those in a group that has it as its name or path.
std::vector<std::size_t> layersNamed(const Map& map, std::string_view name) {
    std::vector<std::size_t> layers = Naming(map.layers, &Layer::name).find(name);
    if (!layers.empty())
        return layers;
    std::vector<std::size_t> groups = Naming(map.groups, &LayerGroup::name).find(name);
    if (groups.empty())
        groups = Naming(std::views::iota(std::size_t{0}, map.groups.size()), [&](std::size_t group) {
                     return map.pathOf(group);
                 }).find(name);
    for (std::size_t layer = 0; layer < map.layers.size(); ++layer)
        if (std::ranges::any_of(groups, [&](std::size_t group) { return map.isInGroup(map.layers[layer], group); }))
            layers.push_back(layer);
    return layers;
}

void showOnly(Scene& scene, std::span<const std::string> names) {
    scene.layers.assign(scene.layers.size(), false);
    for (const std::string& name : names)
        for (const std::size_t layer : layersNamed(scene.map(), name))
            scene.layers[layer] = true;
}

/// Throws `Error` with the choices if no map that is shown has a layer or a group of that name.
void requireLayer(const Scene& scene, std::string_view name) {
    const auto has = [&](std::size_t index) {
        const Map& map = scene.project->maps[index];
        return !layersNamed(map, name).empty() || indexOf(map.groups, &LayerGroup::name, name);
    };
    if (std::ranges::none_of(scene.shownMaps(), has))
        Naming(scene.map().layers, &Layer::name).require("--layer", name);
}

} // namespace

Scene Scene::of(const Project& project, std::size_t map) {
    Scene scene{.project = &project, .mapIndex = map, .groups = std::vector<bool>(project.physics.size(), true)};
    for (const Layer& layer : scene.map().layers)
        scene.layers.push_back(layer.visible);
    return scene;
}

Transform Scene::zoomOf(std::optional<std::size_t> layer) const {
    if (!layer || !presentation.camera || map().layers[*layer].parallaxScale == 1)
        return {};
    const Layer& own = map().layers[*layer];
    const Vec2 corner = shiftOf(layer) - own.offset;
    return Transform::translation(corner) * Transform::scaling(Vec2{own.parallaxScale}) *
           Transform::translation(-corner);
}

std::span<const std::size_t> Scene::shownMaps() const {
    return showsWorld() ? project->worlds[map().inWorld->world].mapsAt(map().inWorld->depth) : std::span(&mapIndex, 1);
}

std::vector<int> Scene::depths() const {
    std::vector<int> found;
    if (map().inWorld)
        for (const auto& [depth, maps] : project->worlds[map().inWorld->world].mapsByDepth)
            found.push_back(depth);
    return found;
}

Vec2 Scene::offsetOf(std::size_t shownMap) const {
    return shownMap == mapIndex ? Vec2{0, 0} : project->maps[shownMap].inWorld->at - map().inWorld->at;
}

Scene Scene::neighbour(std::size_t shownMap) const {
    Scene other = shownMap == mapIndex ? *this : of(*project, shownMap);
    other.presentation = presentation;
    other.presentation.world = false;
    other.isInShownWorld = showsWorld();
    if (presentation.camera)
        *other.presentation.camera -= offsetOf(shownMap);
    other.groups = groups;
    other.as = as;
    if (onlyLayers && shownMap != mapIndex)
        showOnly(other, *onlyLayers);
    return other;
}

bool Scene::showsDeferredMap() const {
    return std::ranges::any_of(shownMaps(), [&](std::size_t shown) { return project->maps[shown].deferred; });
}

Rect Scene::areaOf(const Picture& picture, Vec2 shift, const Rect& view) const {
    const Rect& room = showsWorld() || isInShownWorld ? map().frame : view;
    return picture.areaIn(room.moved(-shift)).moved(shift);
}

bool Scene::hasParallax() const {
    return std::ranges::any_of(shownMaps(), [&](std::size_t shown) {
        return std::ranges::any_of(project->maps[shown].layers,
                                   [](const Layer& layer) { return layer.parallax != Vec2{1, 1}; });
    });
}

bool Scene::isAnimated() const {
    for (const std::size_t shown : shownMaps())
        for (const Layer& layer : project->maps[shown].layers)
            if (shown != mapIndex && layer.visible && layer.index.animated)
                return true;
    for (std::size_t layer = 0; layer < layers.size(); ++layer)
        if (layers[layer] && map().layers[layer].index.animated)
            return true;
    return shows(Overlay::Particles) &&
           std::ranges::any_of(map().nodes, [](const Node& node) { return node.emitter.has_value(); });
}

Scene resolveView(const Project& project, const View& view, UnknownNames unknown) {
    if (project.maps.empty())
        throw Error("the project has no map that can be read");
    const auto choose = [&](const Naming& naming, std::string_view option, std::string_view name) {
        return unknown == UnknownNames::Refuse ? naming.require(option, name) : naming.find(name);
    };
    const auto maps = view.map ? choose({project.maps, &Map::name}, "--map", *view.map) : std::vector<std::size_t>{};
    Scene scene = Scene::of(project, maps.empty() ? project.startMap : maps.front());
    scene.presentation = view.presentation;
    scene.markup = view.markup;

    scene.markup.move(-scene.viewShift());
    if (scene.presentation.camera)
        *scene.presentation.camera -= scene.viewShift();
    if (view.layers) {
        for (const std::string& name : *view.layers)
            if (unknown == UnknownNames::Refuse)
                requireLayer(scene, name);
        showOnly(scene, *view.layers);
        scene.onlyLayers = scene.showsWorld() ? view.layers : std::nullopt;
    }
    const Naming groups(project.physics, &PhysicsGroup::name);
    if (const auto chosen = view.as ? choose(groups, "--as", *view.as) : std::vector<std::size_t>{}; !chosen.empty())
        scene.as = chosen.front();
    for (const std::string& name : view.hiddenGroups)
        for (const std::size_t group : choose(groups, "--hide-colliders", name))
            scene.groups[group] = false;
    for (const View::Burst& burst : view.bursts) {
        const auto byId = indexOf(scene.map().nodes, &Node::id, burst.node);
        for (const std::size_t node :
             byId ? std::vector{*byId} : choose({scene.map().nodes, &Node::name}, "--burst", burst.node))
            scene.bursts.push_back({node, burst.timeMs});
    }
    return scene;
}

void requireSubjectOf(const View& stored, std::string_view picture, const Project& project) {
    const auto require = [&](std::string_view kind, const std::string& name, const Naming& naming) {
        if (naming.find(name).empty())
            throw Error(fmt::format(
                "{}: shows the {} \"{}\", which this project does not have; open the project that it was taken in",
                picture, kind, name));
    };
    if (stored.clip)
        require("clip", *stored.clip, {project.clips, &Clip::fullName});
    else if (stored.map)
        require("map", *stored.map, {project.maps, &Map::name});
}

View viewOf(const Scene& scene) {
    const Project& project = *scene.project;
    View view{.map = Naming(project.maps, &Map::name).uniqueName(scene.mapIndex),
              .presentation = scene.presentation,
              .markup = scene.markup};
    view.markup.move(scene.viewShift());
    if (view.presentation.camera)
        *view.presentation.camera += scene.viewShift();
    if (scene.layers != Scene::of(project, scene.mapIndex).layers) {
        const Naming layers(scene.map().layers, &Layer::name);
        view.layers.emplace();
        for (std::size_t layer = 0; layer < scene.layers.size(); ++layer)
            if (scene.layers[layer])
                view.layers->push_back(layers.uniqueName(layer));
    }
    const Naming groups(project.physics, &PhysicsGroup::name);
    if (scene.as)
        view.as = groups.uniqueName(*scene.as);
    for (std::size_t group = 0; group < scene.groups.size(); ++group)
        if (!scene.groups[group])
            view.hiddenGroups.push_back(groups.uniqueName(group));
    for (const Scene::Burst& burst : scene.bursts)
        view.bursts.push_back({scene.map().nodes[burst.node].id, burst.timeMs});
    return view;
}

const Clip& clipNamed(const Project& project, std::string_view name) {
    return *project.clips[Naming(project.clips, &Clip::fullName).require("--clip", name).front()];
}

std::vector<std::size_t> entitiesIn(const Scene& scene, const Layer& layer, const Rect& area) {
    std::vector<std::size_t> entities;
    for (const std::size_t position : layer.index.entities.meeting(area))
        if (const std::size_t entity = layer.index.drawOrder[position];
            !layer.index.hasHiddenEntities || scene.map().entities[entity].visible)
            entities.push_back(entity);
    if (layer.sortsByY && !scene.presentation.ySort)
        std::ranges::sort(entities, {},
                          [&](std::size_t entity) { return std::pair(scene.map().entities[entity].zIndex, entity); });
    return entities;
}

std::vector<std::size_t> shownEntitiesIn(const Scene& scene, const Rect& area) {
    std::vector<std::size_t> found;
    for (std::size_t layer = 0; layer < scene.layers.size(); ++layer)
        if (scene.layers[layer])
            std::ranges::copy(entitiesIn(scene, scene.map().layers[layer], scene.placementOf(layer).inverse()(area)),
                              std::back_inserter(found));
    return found;
}

} // namespace tilescope
