#include "model/scene/scene.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/scene/naming.hpp"

namespace tilescope {
Scene Scene::of(const Project& project, std::size_t map) {
    Scene scene{.project = &project, .mapIndex = map, .groups = std::vector<bool>(project.physics.size(), true)};
    for (const Layer& layer : scene.map().layers)
        scene.layers.push_back(layer.visible);
    return scene;
}

bool Scene::hasParallax() const {
    return std::ranges::any_of(map().layers, [](const Layer& layer) { return layer.parallax != Vec2{1, 1}; });
}

bool Scene::isAnimated() const {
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

    if (view.layers) {
        scene.layers.assign(scene.layers.size(), false);
        for (const std::string& name : *view.layers)
            for (const std::size_t layer : choose({scene.map().layers, &Layer::name}, "--layer", name))
                scene.layers[layer] = true;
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

View viewOf(const Scene& scene) {
    const Project& project = *scene.project;
    View view{.map = Naming(project.maps, &Map::name).uniqueName(scene.mapIndex),
              .presentation = scene.presentation,
              .markup = scene.markup};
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
        entities.push_back(layer.index.drawOrder[position]);
    if (layer.sortsByY && !scene.presentation.ySort)
        std::ranges::sort(entities, {},
                          [&](std::size_t entity) { return std::pair(scene.map().entities[entity].zIndex, entity); });
    return entities;
}

std::vector<std::size_t> shownEntitiesIn(const Scene& scene, const Rect& area) {
    std::vector<std::size_t> found;
    for (std::size_t layer = 0; layer < scene.layers.size(); ++layer)
        if (scene.layers[layer])
            std::ranges::copy(entitiesIn(scene, scene.map().layers[layer], area.moved(-scene.shiftOf(layer))),
                              std::back_inserter(found));
    return found;
}

} // namespace tilescope
