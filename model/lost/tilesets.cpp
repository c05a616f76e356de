#include "model/base/text.hpp"
#include "model/lost/assumptions.hpp"

#include <fmt/core.h>

namespace tilescope::lost {
namespace {

std::optional<PixelRect> readTileRect(const Field& field, Size tileSize) {
    if (!field.requireObject())
        return std::nullopt;
    const auto x = field["x"].integer({0, 0xFFFF});
    const auto y = field["y"].integer({0, 0xFFFF});
    const auto side = [&](std::string_view key, int usual) {
        const auto own = static_cast<int>(field[key].integer({0, pixelSizes.max}, 0));
        return own > 0 ? own : usual;
    };
    if (!x || !y)
        return std::nullopt;
    return PixelRect{static_cast<int>(*x), static_cast<int>(*y), side("width", tileSize.x), side("height", tileSize.y)};
}

void readTile(Context& context, Tileset& tileset, const Field& field) {
    const auto rect = readTileRect(field, tileset.tileSize);
    if (!rect)
        return;
    TileDefinition tile{
        .rect = *rect,
        .name = field["name"].text(""),
        .type = field["type"].text(""),
        .colliders = context.readColliders(field["colliders"], {ShapeOwner::Kind::Tile, pointText({rect->x, rect->y})}),
        .colliderBox = rect->size(),
        .properties = field["properties"].properties(),
        .clip = readTileFrames(field, tileset, *rect),
        .source = field.source()};
    tileset.tiles[{rect->x, rect->y}] = std::make_shared<const TileDefinition>(std::move(tile));
}

TerrainSet readTerrain(const Field& field, Size tileSize) {
    TerrainSet terrain{field["name"].text("")};
    for (const Field& tile : field["tiles"].array())
        if (const auto rect = readTileRect(tile, tileSize))
            terrain.tiles.push_back(
                {*rect, static_cast<unsigned>(tile["bitmask"].integer({0, 511}, 0)), tile["weight"].number(100)});
    return terrain;
}

} // namespace

bool readTileset(Context& context, const std::string& path) {
    JsonFile file = context.file(path);
    if (!context.parse(file, FileKind::Tileset, "1.0"))
        return false;
    const Field root(file);
    const auto order = root["order"].integer({0, 0x3FFF});
    const auto width = root["tileWidth"].integer(pixelSizes);
    const auto height = root["tileHeight"].integer(pixelSizes);
    Tileset tileset{.id = root["id"].id().value_or(""),
                    .name = root["name"].text().value_or(""),
                    .image = context.image(root["imagePath"]),
                    .frames = readTilesetFrames(context, root["imagePath"]),
                    .source = root.source()};
    if (!order || !width || !height)
        return false;
    tileset.number = *order;
    tileset.numbering = {{"Order", *order}};
    tileset.tileSize = {*width, *height};
    for (const Field& tile : root["tiles"].array())
        readTile(context, tileset, tile.assumed());
    for (const Field& terrain : root["terrainLayers"].assumed().array())
        tileset.terrains.push_back(readTerrain(terrain, tileset.tileSize));

    if (root["name"].isString())
        context.checkFileName(path, tileset.name);
    context.project.tilesets.push_back(std::move(tileset));
    return true;
}

} // namespace tilescope::lost
