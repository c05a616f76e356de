#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/tilemap/objects.hpp"

#include <fmt/core.h>

#include <set>

namespace tilescope::tilemap {
namespace {

void readMeta(const Field& meta, Map& map) {
    meta.requireObject();
    if (const auto size = meta.isObject() ? readPoint(meta["tile_size"]) : std::nullopt) {
        if (std::min(size->x, size->y) >= 1 && std::max(size->x, size->y) <= pixelSizes.max)
            map.lattice.cellSize = *size;
        else
            meta["tile_size"].reject("two sizes from 1 to 65536");
    }
    const Vec2 size = (meta["map_size"].present() ? readPoint(meta["map_size"]) : std::nullopt).value_or(Cell{50, 50});
    const Vec2 offset = parsePoint(meta["offset"].asText()).value_or(Cell{0, 0}); // only the editor reads it
    map.frame = Rect::at(offset * map.lattice.cellSize, size * map.lattice.cellSize);

    const Field scale = meta["render_scale"];
    map.renderScale = scale.number(1);
    if (std::min(map.lattice.cellSize.x, map.lattice.cellSize.y) * map.renderScale < 1) {
        scale.report(
            Code::ScaleInvalid,
            fmt::format("render_scale {} leaves a cell no whole pixel, so the runtime cannot lay out the map; raise it",
                        scale.shown()));
        map.renderScale = 1;
    } else if (const Vec2 pitch = map.lattice.cellSize * map.renderScale; floored(pitch) != pitch) {
        scale.report(
            Code::GameDiffers,
            fmt::format("A cell is {} x {} world px, which the runtime truncates, so tiles drift from objects; "
                        "choose a render_scale that gives whole cells",
                        brief(pitch.x), brief(pitch.y)));
    }
    if (const std::string version = meta["version"].text("1.1"); version != "1.1" && version != "1.0")
        meta["version"].report(
            Code::VersionUnknown,
            fmt::format(R"(The version is "{}", and tilescope knows "1.1"; compare the picture with the editor's)",
                        version));
}

LayerKind readLayerKind(const Field& layer) {
    const std::string type = layer["type"].text().value_or("tile");
    if (type == "tile" || type == "object")
        return type == "tile" ? LayerKind::Tiles : LayerKind::Entities;
    if (type == "image")
        return LayerKind::Image;
    if ((type == "background" || type == "background_layer") && layer["image_path"].present()) {
        layer["type"].report(
            Code::GameDiffers,
            fmt::format(R"(Only runtime 6 takes the type "{}" for an image layer; write "image")", type));
        return LayerKind::Image;
    }
    layer["type"].report(Code::LayerTypeUnknown,
                         fmt::format("The layer type \"{}\" is never drawn; it should be tile, object or image", type));
    return LayerKind::Unknown;
}

std::vector<Picture> readPictures(Context& context, const Field& layer) {
    std::vector<Picture> pictures;
    const Image* image = layer["image_path"].asText().empty() ? nullptr : context.image(layer["image_path"]);
    const auto base = layer["image_rect"].present() ? readArea(layer["image_rect"]) : std::nullopt;
    if (base)
        pictures.push_back({image, *base, PictureFit::Stretch, layer["image_rect"].source()});

    std::set<double> used;
    for (const Field& entry : layer["image_placements"].array()) {
        const auto number = [&](std::string_view key) {
            const auto value = entry[key].asNumber();
            return value && std::abs(*value) <= limits::cell ? std::optional(std::trunc(*value)) : std::nullopt;
        };
        if (!(number("pid") >= 1 && number("x") && number("y") && number("w") >= 1 && number("h") >= 1 &&
              used.insert(*number("pid")).second)) {
            entry.report(
                Code::PlacementSkipped,
                fmt::format(
                    "The runtime skips placement {}; it needs a new pid of 1 or more, x and y, and a positive w and h",
                    entry.position()));
            continue;
        }
        pictures.push_back({image, Rect::at({*number("x"), *number("y")}, {*number("w"), *number("h")}),
                            entry["mode"].asText() == "repeat" ? PictureFit::Repeat : PictureFit::Stretch,
                            entry.source()});
    }
    return pictures;
}

void giveTiles(Layer& layer, TileStream::Collected tiles, const Field& container) {
    layer.grid = std::move(tiles.grid);
    layer.addressing = {container.source(), std::nullopt,
                        [holder = container.source(), spelled = std::move(tiles.irregularKeys)](Cell cell) {
                            const auto key = spelled.find({cell.x, cell.y});
                            return holder.child(key != spelled.end() ? key->second
                                                                     : fmt::format("{};{}", cell.x, cell.y));
                        }};
}

Layer readLayer(Context& context, const Field& field, TileStream& tiles) {
    const Field collides =
        field["collision_enabled"].present() ? field["collision_enabled"] : field["properties"]["collision_enabled"];
    Layer layer{.name = field["name"].text().value_or("Unnamed"),
                .kind = readLayerKind(field),
                .visible = field["visible"].boolean(true),
                .collides = collides.boolean(true),
                .opacity = static_cast<float>(std::trunc(std::clamp(field["opacity"].number(1), 0.0, 1.0) * 255) / 255),
                .properties = field["properties"].properties(),
                .entry = field.position(),
                .source = field.source()};
    const auto reportMisplaced = [&](std::string_view key, LayerKind rightKind) {
        if (field[key].object().size() > 0 && layer.kind != rightKind && layer.kind != LayerKind::Unknown)
            field[key].report(
                Code::LayerContent,
                fmt::format(R"(Layer "{}" has the type {}, so its {} {} are never drawn; move them to another layer)",
                            layer.name, field["type"].shown(), field[key].size(), key));
    };
    reportMisplaced("tiles", LayerKind::Tiles);
    reportMisplaced("objects", LayerKind::Entities);
    if (layer.kind == LayerKind::Tiles)
        giveTiles(layer, tiles.takeLayer(field.position()), field["tiles"]);
    if (layer.kind == LayerKind::Image)
        layer.pictures = readPictures(context, field);
    return layer;
}

/// The layers back to front.
std::vector<Field> sortedLayers(const Field& list) {
    std::vector<std::pair<std::int64_t, Field>> layers;
    std::size_t unnumbered = 0;
    for (const Field& layer : list.array()) {
        if (layer.requireObject()) {
            layers.emplace_back(layer["z_index"].integer({}, static_cast<std::int64_t>(layer.position())), layer);
            unnumbered += layer["z_index"].present() ? 0 : 1;
        }
    }
    if (unnumbered > 0 && unnumbered < layers.size())
        list.report(Code::GameDiffers, "Only some layers have a z_index: the editor takes 0 for the others, and the "
                                       "runtime their position; give each one");
    std::ranges::stable_sort(layers, {}, [](const auto& layer) { return layer.first; });
    std::vector<Field> sorted;
    sorted.reserve(layers.size());
    for (const auto& layer : layers)
        sorted.push_back(layer.second);
    return sorted;
}

/// Of objects with one key the runtime keeps the last, in the place of the first.
std::vector<Field> distinctObjects(const Field& objects) {
    std::vector<Field> distinct;
    std::unordered_map<std::string, std::size_t> positions;
    for (const Field& object : objects) {
        const auto number = parseInteger(object.key());
        const auto [known, isNew] =
            positions.try_emplace(number ? std::to_string(*number) : std::string(object.key()), distinct.size());
        if (isNew) {
            distinct.push_back(object);
            continue;
        }
        distinct[known->second] = object;
        object.report(
            Code::IdDuplicate,
            fmt::format(
                "Two objects of this layer have the key {}, and the runtime keeps only the last; give one another",
                known->first),
            Severity::Warning);
    }
    return distinct;
}

Cell originShiftOf(const Map& map) {
    Rect touched = Rect::around({0, 0}, 0);
    for (const Layer& layer : map.layers) {
        layer.grid.forEach(CellRange::all(),
                           [&](Cell cell, KindIndex) { touched.include(Vec2(cell) * map.lattice.cellSize); });
        for (const Picture& picture : layer.pictures)
            touched.include(picture.area.min);
    }
    for (const Entity& entity : map.entities)
        touched.include(entity.pose.position);
    for (const Node& node : map.nodes)
        touched.include(node.area.min);
    return -CellRange::covering(touched, map.lattice.cellSize).first;
}

} // namespace

void readMap(Context& context, const Field& root, TileStream& tiles) {
    Map map{.entityIds = IdScope::Layer, .source = root.source()};
    map.name = paths::stemOf(map.source.file);
    readMeta(root["meta"], map);

    const std::size_t firstTileset = context.project.tilesets.size();
    MapTilesets tilesets(context, root["resources"], map.lattice.cellSize);
    map.tilesets = tilesets.numbered();
    tilesets.publishClips();
    readAutotiles(context, root["project_state"], firstTileset);
    for (const RawTile& tile : tiles.kinds())
        map.tileKinds.add(tilesets.kindOf(tile));

    const Field data = root["data"];
    data.requireObject();
    ObjectReader objects(context, map, tilesets);
    for (const Field& field : sortedLayers(data["layers"])) {
        map.layers.push_back(readLayer(context, field, tiles));
        if (map.layers.back().kind == LayerKind::Entities && field["objects"].isObject())
            for (const Field& object : distinctObjects(field["objects"]))
                objects.read(object, map.layers.size() - 1);
    }
    if (data["layers"].size() == 0 && data["ongrid"].object().size() > 0)
        giveTiles(map.layers.emplace_back(Layer{.name = "Terrain", .source = data["ongrid"].source()}),
                  tiles.takeLegacyLayer(), data["ongrid"]);
    for (Layer& layer : map.layers)
        layer.lattice = map.lattice;

    attachNodes(context, map);
    map.originShift = originShiftOf(map);
    context.project.maps.push_back(std::move(map));
}

} // namespace tilescope::tilemap
