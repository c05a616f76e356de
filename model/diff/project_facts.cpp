#include "model/base/hash.hpp"
#include "model/diff/fact_text.hpp"
#include "model/diff/facts.hpp"
#include "model/files/paths.hpp"
#include "model/inspect/properties.hpp"

#include <fmt/core.h>

#include <bit>
#include <set>

namespace tilescope {
namespace {

/// A hash of the visible pixels and their places in the frame, so that repacking a sheet changes nothing.
std::uint64_t pictureHash(const Key& key) {
    std::uint64_t hash = 0;
    const PixelRect rect = key.piece.rect;
    for (int y = 0; key.piece.drawable() && y < rect.height; ++y)
        for (int x = 0; x < rect.width; ++x)
            if (const Pixel pixel = key.piece.image->at(rect.x + x, rect.y + y); pixel[3] != 0)
                hash =
                    hashMix(hashMix(hashMix(hash, std::bit_cast<std::uint32_t>(pixel)), std::llround(key.trim.x) + x),
                            std::llround(key.trim.y) + y);
    return hash;
}

std::string keyText(const Key& key) {
    return fmt::format(
        "{} ms{}{}{}{}", brief(key.timeMs), key.label.empty() ? "" : " " + key.label, flipText(key.flip),
        key.offset == Vec2{0, 0} ? "" : " +" + pointText(key.offset),
        listText(
            key.anchors,
            [](const Anchor& anchor) { return fmt::format(" {}@{}", anchor.name, pointText(anchor.position)); }, ""));
}

/// A Lost animation file's name ends in its texture's id, which outlasts a rename.
std::string_view textureIdOf(const Clip& clip) {
    return split(paths::stemOf(clip.source.file), '_').back();
}

std::string spriteText(const Project& project, const Sprite& sprite) {
    std::string picture = "nothing";
    if (sprite.tileset)
        picture = fmt::format("tileset {} {}", project.tilesets[*sprite.tileset].id, rectText(sprite.look.still.rect));
    else if (sprite.look.clip)
        picture = fmt::format("texture {} {}", textureIdOf(*sprite.look.clip), sprite.look.clip->name);
    return fmt::format("{} {} at {}, origin {}, scale {}, rotation {}, {} {}, z {}{}", sprite.name, picture,
                       pointText(sprite.pose.position), pointText(sprite.origin), pointText(sprite.pose.scale),
                       brief(sprite.pose.rotation), sprite.tint.hex(), nameOf(sprite.blend), sprite.zIndex,
                       propertiesText(sprite.unapplied));
}

void addTiles(const Project& project, const Tileset& tileset, Facts& facts) {
    for (const auto& [corner, tile] : tileset.tiles) {
        const auto add = [&, where = pointText({corner.first, corner.second})](std::string_view aspect,
                                                                               const std::string& text) {
            if (!text.empty())
                facts.aspects.push_back({fmt::format("{} of tile {}", aspect, where), text});
        };
        add("name", tile->name);
        add("type", tile->type);
        add("size", tile->rect.size() == tileset.tileSize ? "" : pointText(tile->rect.size()));
        add("properties", propertiesText(tile->properties));
        add("frames", framesText({.clip = tile->clip}));
        if (!tileset.tileShapes) // else they are compared in their own file
            add("colliders", collidersText(project, tile->colliders));
    }
}

} // namespace

std::map<std::string, const Image*> keyedImages(const Project& project) {
    std::map<std::string, const Image*> images;
    if (project.format.packsSheets) { // sprite sheets are repacked at will, so they are compared frame by frame
        for (const Tileset& tileset : project.tilesets) {
            images[tileset.id] = tileset.image;
            for (std::size_t frame = 0; frame < tileset.frames.size(); ++frame)
                images[fmt::format("{} frame {}", tileset.id, frame)] = tileset.frames[frame];
        }
    } else {
        for (const auto& image : project.images)
            images[image->path] = image.get();
    }
    return images;
}

FactList mapFacts(const Project& project) {
    return factsOf(project.maps, [&](const Map& map, std::size_t index) {
        Facts facts{.id = project.format.stableIds ? map.id : "",
                    .name = map.name,
                    .content = listText(map.layers, contentText),
                    .item = MapRef{index}};
        if (project.format.framesMaps)
            facts.aspects = {{"tile size", pointText(map.cellSize)},
                             {"render scale", map.renderScale},
                             {"frame", polygonText({map.frame.min, map.frame.max})}};
        return facts;
    });
}

FactList tilesetFacts(const Project& project) {
    return factsOf(project.tilesets, [&](const Tileset& tileset, std::size_t index) {
        Facts facts{
            .id = tileset.id, .name = tileset.name, .properties = tileset.properties, .item = TilesetRef{index}};
        facts.aspects = {{"image", tileset.image != nullptr ? "present" : "missing"},
                         {"animation", tileset.animationSummary}};
        if (!project.format.framesMaps) {
            facts.aspects.insert(facts.aspects.end(),
                                 {{"tile size", pointText(tileset.tileSize)}, {"frames", std::ssize(tileset.frames)}});
            for (const Terrain& terrain : tileset.terrains)
                facts.aspects.push_back(
                    {"terrain " + terrain.name, listText(terrain.tiles, [](const TerrainTile& tile) {
                         return fmt::format("{},{} mask {} weight {}", tile.rect.x, tile.rect.y, tile.mask,
                                            tile.weight.value_or(0));
                     })});
        }
        addTiles(project, tileset, facts);
        return facts;
    });
}

namespace {

FactList definitionFacts(const Project& project) {
    if (!project.format.declaresEntities)
        return {};
    return factsOf(project.definitions, [&](const EntityDefinition& definition, std::size_t index) {
        Facts facts{.id = definition.id, .name = definition.name, .item = DefinitionRef{index}};
        facts.aspects = {{"type", definition.type},
                         {"sprites", listText(definition.sprites,
                                              [&](const Sprite& sprite) { return spriteText(project, sprite); })},
                         {"colliders", collidersText(project, definition.colliders)}};
        for (const ResolvedProperty& property : propertiesOf(project, DefinitionRef{index})) {
            facts.properties.push_back({property.name, property.value});
            facts.types.push_back(
                {"type of " + property.name, fmt::format("{} {}", nameOf(property.type), join(property.options))});
        }
        return facts;
    });
}

FactList clipFacts(const Project& project) {
    return factsOf(project.clips, [&](const std::shared_ptr<const Clip>& clip, std::size_t index) {
        Facts facts{.name = clip->fullName(), .item = ClipRef{index}};
        facts.aspects = {
            {"duration", clip->durationMs}, {"loop", clip->loop}, {"frame size", pointText(clip->frameSize)}};
        for (std::size_t number = 1; const Track& track : clip->tracks) {
            facts.aspects.push_back({fmt::format("keys of track {}", number), listText(track.keys, keyText)});
            if (track.kind == TrackKind::Tween)
                facts.aspects.push_back({fmt::format("durations of track {}", number),
                                         listText(track.keys, [](const Key& key) { return brief(key.durationMs); })});
            if (track.kind == TrackKind::Sprite)
                facts.aspects.push_back(
                    {fmt::format("pictures of track {}", number), listText(track.keys, [&](const Key& key) {
                         return project.format.packsSheets ? fmt::format("{:06x}", pictureHash(key) >> 40)
                                                           : (key.piece.image != nullptr ? key.piece.image->path : "") +
                                                                 " " + rectText(key.piece.rect);
                     })});
            ++number;
        }
        facts.aspects.push_back({"hitboxes", listText(clip->hitboxes, [&](const Hitbox& hitbox) {
                                     return fmt::format("frames {}-{}: {}", hitbox.firstFrame, hitbox.lastFrame,
                                                        collidersText(project, hitbox.colliders));
                                 })});
        return facts;
    });
}

FactList physicsFacts(const Project& project) {
    if (!project.format.namesPhysicsLayers)
        return {};
    return factsOf(project.physics, [](const PhysicsGroup& group, std::size_t) {
        const auto& filter = std::get<LayerFilter>(group.filter);
        const std::set others(filter.collidesWith.begin(), filter.collidesWith.end());
        return Facts{.id = std::to_string(filter.index),
                     .name = group.name,
                     .aspects = {{"collidesWith",
                                  listText(others, [](std::int64_t other) { return std::to_string(other); }, ",")}}};
    });
}

FactList characterFacts(const Project& project) {
    return factsOf(project.characters, [](const Character& character, std::size_t index) {
        const Rect bounds = boundsOf(character.body.points);
        const std::string shape = character.body.shape == ShapeKind::Polygonal
                                      ? polygonText(character.body.points)
                                      : fmt::format("{} {} at {}", nameOf(character.body.shape),
                                                    pointText(bounds.size()), pointText(bounds.min));
        return Facts{.id = character.source.file,
                     .name = character.name,
                     .aspects = {{"shape", shape}, {"one-way", character.body.oneWay}},
                     .properties = character.body.properties,
                     .item = CharacterRef{index}};
    });
}

FactList shapeFileFacts(const Project& project) {
    return factsOf(project.shapeFiles, [&](const ShapeFile& file, std::size_t index) {
        Facts facts{.scope = file.kind == ShapeFileKind::Tiles ? "tiles" : "regions",
                    .name = file.stem,
                    .aspects = {{"tile size", pointText(file.tileSize)}},
                    .item = ShapeFileRef{index}};
        for (const ShapeEntry& entry : file.entries)
            if (!entry.colliders.empty())
                facts.aspects.push_back({entry.name, collidersText(project, entry.colliders)});
        return facts;
    });
}

FactList presetFacts(const Project& project) {
    return factsOf(project.presets, [](const ParticlePreset& preset, std::size_t index) {
        Facts facts{.name = preset.name, .item = PresetRef{index}};
        for (const EmitterSetting& setting : preset.emitter.settings)
            facts.properties.push_back({setting.name, setting.value});
        return facts;
    });
}

} // namespace

std::vector<FactKind<Project>> projectFactKinds() {
    return {{"definition", definitionFacts}, {"clip", clipFacts},           {"physics", physicsFacts},
            {"character", characterFacts},   {"collision", shapeFileFacts}, {"preset", presetFacts}};
}

} // namespace tilescope
