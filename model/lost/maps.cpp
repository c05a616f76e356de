#include "model/base/lookup.hpp"
#include "model/base/scoped_value.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/lost/assumptions.hpp"
#include "model/lost/looks.hpp"
#include "model/lost/tile_stream.hpp"

#include <fmt/core.h>

namespace tilescope::lost {
namespace {

LayerKind readLayerKind(const Field& field) {
    const auto type = field.text();
    if (type == "tile")
        return LayerKind::Tiles;
    if (type == "entity")
        return LayerKind::Entities;
    if (type == "collision")
        return LayerKind::Collision;
    if (type)
        field.report(Code::LayerTypeUnknown,
                     fmt::format("The layer type \"{}\" is not drawn; it should be tile, entity or collision", *type));
    return LayerKind::Unknown;
}

Layer readLayer(const Field& field, TileStream& tiles) {
    Layer layer{.id = field["id"].id().value_or(""),
                .name = field["name"].text().value_or(""),
                .kind = readLayerKind(field["type"]),
                .visible = field["visible"].boolean(true),
                .sortsByY = entitiesSortByY,
                .offset = {field["offsetX"].number(0), field["offsetY"].number(0)},
                .parallax = {field["parallaxX"].number(1), field["parallaxY"].number(1)},
                .tint = readTint(field["tint"]),
                .blend = readBlend(field["blendMode"]),
                .properties = field["properties"].assumed().properties(),
                .source = field.source()};
    if (layer.kind == LayerKind::Tiles) {
        layer.lattice.cellSize = {field["tileWidth"].integer(pixelSizes).value_or(16),
                                  field["tileHeight"].integer(pixelSizes).value_or(16)};
        tiles.fill(layer, field);
    }
    return layer;
}

class EntityReader {
public:
    EntityReader(Context& context, Map& map) : context_(context), map_(map) {
        for (std::size_t i = 0; i < context.project.definitions.size(); ++i)
            definitions_.try_emplace(context.project.definitions[i].id, i);
    }

    void read(const Field& field) {
        if (!field.requireObject())
            return;
        Entity entity{.id = field["id"].id().value_or(""),
                      .name = field["name"].text(""),
                      .pose = {.position = {field["x"].number().value_or(0), field["y"].number().value_or(0)},
                               .rotation = field["rotation"].number(0),
                               .scale = readScale(field["scale"]),
                               .flip = {field["flipX"].boolean(false), field["flipY"].boolean(false)}},
                      .zIndex = field["zIndex"].number(0),
                      .properties = field["properties"].properties(),
                      .refs = readRefs(field["refs"]),
                      .source = field.source()};
        if (const auto id = field["entityDefId"].id()) {
            if (const auto found = definitions_.find(*id); found != definitions_.end())
                entity.definition = found->second;
            else if (!context_.losses.definitions)
                report(Code::EntityDefinitionMissing, entity, "entityDefId", *id,
                       "which no entity file has; restore that file or delete the entity");
        }
        if (const auto id = field["layerId"].id()) {
            entity.layer = indexOf(map_.layers, &Layer::id, *id);
            if (!entity.layer)
                report(Code::EntityLayerMissing, entity, "layerId", *id,
                       "which no layer of this map has; move it to a layer that exists");
        }
        map_.entities.push_back(std::move(entity));
    }

private:
    void report(Code code, const Entity& entity, std::string_view key, const Id& id, std::string_view problem) {
        context_.reading.sink().add({code, entity.source.child(key),
                                     fmt::format("Entity {} has {} {}, {}", entity.id, key, id, problem), id,
                                     entity.id});
    }

    Context& context_;
    Map& map_;
    std::unordered_map<Id, std::size_t> definitions_;
};

std::optional<Point> readPoint(const Field& field) {
    const auto position = field.requireObject() ? field.point() : std::nullopt;
    if (!position)
        return std::nullopt;
    return Point{field["id"].asId().value_or(""),
                 field["name"].text(""),
                 field["type"].text(""),
                 *position,
                 readPath(field["nodes"], *position),
                 field["properties"].assumed().properties(),
                 field.source()};
}

/// The vendor's desktop editor wrote layers with no type, and tile ids that mean something else.
bool isOfEarlierEditor(const Field& root) {
    const Field layers = root["layers"];
    bool typed = layers.size() == 0;
    for (const Field& layer : layers)
        typed = typed || layer["type"].exists();
    return !typed && root["version"].isString() && parseNumber(root["version"].asText()).value_or(7) < 7;
}

/// The findings wait until the file is known to be a map that can be read.
bool parseMap(Context& context, JsonFile& file, std::span<const BulkRoute> routes) {
    FindingSink waiting;
    const bool parsed = [&] {
        const ScopedValue diverted(file.sink, &waiting);
        return context.parse(file, FileKind::Map, {}, routes);
    }();
    if (parsed && isOfEarlierEditor(Field(file))) {
        const Field version = Field(file)["version"];
        version.report(Code::VersionUnknown,
                       fmt::format("This map has version {}, as those of Lost's desktop editor have, and is not read; "
                                   "export it from the current editor",
                                   version.shown()),
                       Severity::Error);
        context.reading.mark(file.path, FileKind::Map, FileStatus::Broken);
        return false;
    }
    file.sink->merge(waiting);
    if (parsed)
        Context::checkVersion(Field(file), "7.2");
    return parsed;
}

} // namespace

bool readMap(Context& context, const std::string& path) {
    JsonFile file = context.file(path);
    TileStream tiles(file);
    if (!parseMap(context, file, tiles.routes()))
        return false;
    const Field root(file);
    Map map{.id = root["id"].id().value_or(""),
            .name = root["name"].text().value_or(std::string(paths::stemOf(path))),
            .source = root.source()};
    context.checkFileName(path, map.name);

    if (root["layers"].requireArray())
        for (const Field& layer : root["layers"])
            if (layer.requireObject())
                map.layers.push_back(readLayer(layer, tiles));
    if (const auto first =
            indexWhere(map.layers, [](const Layer& layer) { return layer.addressing.chunkSize.has_value(); }))
        map.lattice.cellSize = map.layers[*first].lattice.cellSize;
    for (const std::uint64_t id : tiles.ids()) {
        TileKind kind = tileKindOf(context, id);
        if (!kind.tileset)
            kind.look.size = map.lattice.cellSize;
        map.tileKinds.add(std::move(kind));
    }

    EntityReader entities(context, map);
    map.entities.reserve(root["entities"].size());
    for (const Field& entity : root["entities"].array())
        entities.read(entity);
    for (const Field& entry : root["points"].array())
        if (auto point = readPoint(entry))
            map.points.push_back(std::move(*point));
    for (const Field& entry : root["colliders"].array())
        if (auto collider = context.readCollider(entry, {ShapeOwner::Kind::Map}))
            map.colliders.push_back(
                {std::move(*collider), indexOf(map.layers, &Layer::id, entry["layerId"].optionalId())});

    context.project.maps.push_back(std::move(map));
    return true;
}

} // namespace tilescope::lost
