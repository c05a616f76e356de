#include "model/base/lookup.hpp"
#include "model/lost/assumptions.hpp"
#include "model/lost/looks.hpp"

#include <fmt/core.h>

namespace tilescope::lost {
namespace {

void cutFromTileset(Context& context, const Field& field, const Id& id, Sprite& sprite) {
    const PixelRect rect = readRect(field["rect"]).value_or(PixelRect{});
    sprite.look.size = rect.size();
    sprite.tileset = indexOf(context.project.tilesets, &Tileset::id, id);
    if (!sprite.tileset) {
        if (!context.losses.tilesets)
            field["tilesetId"].report(Code::TileTilesetMissing,
                                      fmt::format("No tileset has the id {}; choose the sprite's picture again", id));
        return;
    }
    const Tileset& tileset = context.project.tilesets[*sprite.tileset];
    sprite.look = tilesetLook(tileset, rect);
    if (sprite.look.still.offSheet())
        field["rect"].report(
            Code::TileOutsideImage,
            fmt::format(
                "The sprite's {} x {} px at {},{} leave the {} x {} px image of \"{}\"; choose its picture again",
                rect.width, rect.height, rect.x, rect.y, tileset.image->size.x, tileset.image->size.y, tileset.name));
}

Look textureLook(const Context& context, const Field& field, const Id& id) {
    const auto index = indexOf(context.textures, &Texture::id, id);
    if (!index) {
        if (!context.losses.textures)
            field["textureId"].report(
                Code::AnimationMissing,
                fmt::format("index.json has no texture with the id {}; choose the sprite's picture again", id));
        return {};
    }
    const Texture& texture = context.textures[*index];
    const auto wanted = field["animation"].asId();
    auto clip = indexWhere(texture.clips, [&](const auto& candidate) { return candidate->name == wanted; });
    if (!clip)
        clip = indexWhere(texture.clipIds, [&](const Id& candidate) { return candidate == wanted; });
    if (!clip && wanted && !texture.clipsLost)
        field["animation"].report(
            Code::AnimationMissing,
            fmt::format(R"(The texture "{}" has no animation "{}", so its first is shown; correct the name)",
                        texture.name, *wanted));

    Look look{.size = texture.frameSize};
    if (!texture.clips.empty())
        look.clip = texture.clips[clip.value_or(0)];
    else if (texture.image != nullptr && !texture.clipsLost)
        look.still = {texture.image,
                      {0, 0, std::min(texture.frameSize.x, texture.image->size.x),
                       std::min(texture.frameSize.y, texture.image->size.y)}};
    return look;
}

Sprite readSprite(Context& context, const Field& field) {
    Sprite sprite{.name = field["name"].text(""),
                  .pose = {field["offset"].assumed().point({0, 0}), field["rotation"].number(0),
                           readScale(field["scale"].assumed())},
                  .origin = readOrigin(field["origin"]),
                  .tint = readTint(field["tint"].assumed()),
                  .blend = readBlend(field["blendMode"]),
                  .zIndex = field["zIndex"].number(0),
                  .source = field.source()};
    for (const std::string_view key : {"type", "mask", "panX", "panY"})
        if (field[key].present())
            sprite.unapplied.push_back({std::string(key), field[key].value()});

    const auto tileset = readSourceId(field["tilesetId"]);
    const auto texture = readSourceId(field["textureId"]);
    if (texture && (!tileset || indexOf(context.textures, &Texture::id, *texture)))
        sprite.look = textureLook(context, field, *texture);
    else if (tileset)
        cutFromTileset(context, field, *tileset, sprite);
    return sprite;
}

} // namespace

bool readDefinition(Context& context, const std::string& path) {
    JsonFile file = context.file(path);
    if (!context.parse(file, FileKind::Entity))
        return false;
    const Field root(file);
    const auto id = root["id"].id();
    if (!id)
        return false;
    EntityDefinition definition{.id = *id,
                                .name = root["name"].text().value_or(""),
                                .type = root["type"].text(""),
                                .declared = true,
                                .declarations = readDeclarations(root["properties"]),
                                .source = root.source()};
    definition.colliders = context.readColliders(root["colliders"], {ShapeOwner::Kind::Named, definition.name});
    for (const Field& sprite : root["sprites"].array())
        if (sprite.requireObject())
            definition.sprites.push_back(readSprite(context, sprite));
    std::ranges::stable_sort(definition.sprites, {}, &Sprite::zIndex);

    if (root["name"].isString())
        context.checkFileName(path, definition.name);
    context.project.definitions.push_back(std::move(definition));
    return true;
}

} // namespace tilescope::lost
