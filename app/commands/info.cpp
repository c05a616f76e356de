#include "app/commands/commands.hpp"
#include "app/commands/common.hpp"
#include "app/commands/json_output.hpp"
#include "app/commands/printing.hpp"
#include "model/inspect/extent.hpp"
#include "model/load/load.hpp"
#include "model/scene/scene.hpp"

#include <set>

namespace tilescope {
namespace {

Json layerJson(const Format& format, const Map& map, const Layer& layer) {
    Json json{{"name", layer.name},
              {"visible", layer.visible},
              {"kind", nameOf(layer.kind)},
              {"tiles", layer.tileCount()},
              {"entities", layer.index.drawOrder.size()}};
    if (!format.words.layerGroup.empty())
        json["group"] = map.pathOf(layer.group);
    if (layer.cells) {
        json["cells"] = layer.cellCount();
        json["values"] = arrayOf(layer.cells->types, [](const CellType& type) {
            return Json{
                {"value", type.value}, {"name", type.name.empty() ? Json() : Json(type.name)}, {"cells", type.count}};
        });
    }
    return json;
}

Json definitionsJson(const Project& project) {
    Json definitions = Json::array();
    for (const EntityDefinition& definition : project.definitions)
        if (definition.declared)
            definitions.push_back({{"name", definition.name}, {"id", definition.id}});
    return definitions;
}

Json mapJson(const Project& project, std::size_t index) {
    const Map& map = project.maps[index];
    Json json{
        {"name", map.name},
        {"file", map.source.file},
        {"tiles", map.tileCount()},
        {"entities", map.entities.size()},
        {"points", map.points.size()},
        {"colliders", map.colliders.size()},
        {"nodes", map.nodes.size()},
        {"bounds", jsonOf(drawnBounds(Scene::of(project, index)))},
        {"renderScale", jsonOf(map.renderScale)},
        {"layers", arrayOf(map.layers, [&](const Layer& layer) { return layerJson(project.format, map, layer); })}};
    if (map.inWorld) {
        json["world"] = project.worlds[map.inWorld->world].name;
        json["at"] = jsonOf(map.inWorld->at);
    }
    if (map.entityIds == IdScope::Universal) {
        json["id"] = map.id;
        json["depth"] = map.inWorld->depth;
        json["cells"] = map.cellCount();
    }
    return json;
}

Json tilesetsJson(const Project& project) {
    Json tilesets = Json::array();
    std::set<std::pair<std::string, std::string>> listed; // several maps may each hold the same one
    for (const Tileset& tileset : project.tilesets)
        if (listed.emplace(tileset.identity(), tileset.namedAfterImage ? "" : tileset.name).second || !tileset.map)
            tilesets.push_back({{"name", tileset.name},
                                {"image", tileset.image != nullptr ? Json(tileset.image->path) : Json()},
                                {"tileSize", jsonOf(Vec2(tileset.tileSize))}});
    return tilesets;
}

Json projectJson(const Project& project) {
    const auto named = [](const auto& thing) { return Json{{"name", thing.name}}; };
    Json json{{"format", project.format.id},
              {"maps", Json::array()},
              {"tilesets", tilesetsJson(project)},
              {"definitions", definitionsJson(project)},
              {"animations", arrayOf(project.clips,
                                     [](const auto& clip) {
                                         return Json{{"name", clip->fullName()},
                                                     {"durationMs", jsonOf(clip->durationMs)},
                                                     {"loop", clip->loop},
                                                     {"frames", clip->frames().size()}};
                                     })},
              {"characters", arrayOf(project.characters, named)},
              {"physics", arrayOf(project.physics, named)},
              {"particlePresets", arrayOf(project.presets, named)}};
    // The maps are filled in afterwards, since an ordered object copies its members as it grows.
    for (std::size_t map = 0; map < project.maps.size(); ++map)
        json["maps"].push_back(mapJson(project, map));
    return json;
}

} // namespace

Exit runInfo(const InfoOptions& options, const Console& console) {
    const Game game = load(options.path, options.sideFiles, console);
    const auto& project = game.project;
    if (options.output)
        refuseToOverwrite(*options.output, game, options.path);
    printTo(options.output, console, [&](const Console& to) { print(to.out, projectJson(*project)); });
    mentionErrors(game, options.path, console);
    return Exit::Fine;
}

} // namespace tilescope
