#include "model/diff/facts.hpp"

#include "model/base/hash.hpp"
#include "model/base/overloaded.hpp"
#include "model/base/text.hpp"
#include "model/collision/physics.hpp"
#include "model/files/paths.hpp"
#include "model/inspect/properties.hpp"

#include <fmt/core.h>

#include <bit>
#include <set>

namespace tilescope {
namespace {

template <class Range, class Text>
std::string listText(const Range& range, Text text, std::string_view separator = "; ") {
    std::vector<std::string> parts;
    for (const auto& element : range)
        parts.push_back(text(element));
    return join(parts, separator);
}

std::string rectText(PixelRect rect) {
    return fmt::format("{},{} {}x{}", rect.x, rect.y, rect.width, rect.height);
}

std::string flipText(Flip flip) {
    return flip == Flip{}
               ? ""
               : fmt::format(" flipped {}{}{}", flip.x ? "x" : "", flip.y ? "y" : "", flip.diagonal ? "d" : "");
}

std::string propertiesText(Properties properties) {
    std::ranges::sort(properties, {}, &Property::name);
    return listText(
        properties,
        [](const Property& property) { return fmt::format(" {}={}", property.name, textOf(property.value)); }, "");
}

std::string polygonText(const Polygon& polygon, Vec2 origin = {0, 0}) {
    return listText(polygon, [&](Vec2 point) { return pointText(point - origin); }, " ");
}

std::string filterText(const Project& project, const Collider& collider) {
    return collider.group ? describeFilter(project.physics[*collider.group]) : "undefined";
}

std::string collidersText(const Project& project, std::span<const Collider> colliders) {
    return listText(colliders, [&](const Collider& collider) {
        return fmt::format("{}{} (physics {}{}{}){}", polygonText(collider.points), collider.oneWay ? " one-way" : "",
                           filterText(project, collider), collider.name.empty() ? "" : ", " + collider.name,
                           collider.type.empty() ? "" : ", " + collider.type, propertiesText(collider.properties));
    });
}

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

/// What a tile or an object plays, by its rectangles: a change to the sheet's pixels is reported for the image.
std::string framesText(const Look& look) {
    if (!look.clip)
        return "";
    return listText(look.clip->frames(),
                    [](const Key& key) {
                        return fmt::format("{} for {} ms", rectText(key.piece.rect), brief(key.durationMs));
                    }) +
           (look.clip->loop ? "" : "; once") + (look.staggerSeed ? "; staggered" : "");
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

std::string contentText(const Layer& layer) {
    return fmt::format("{} {} {}", layer.tileCount(), layer.index.drawOrder.size(),
                       polygonText({layer.index.bounds.min, layer.index.bounds.max}));
}

template <class Thing, class Make>
FactList factsOf(const std::vector<Thing>& things, Make make) {
    FactList list;
    list.reserve(things.size());
    for (std::size_t index = 0; index < things.size(); ++index)
        list.push_back(make(things[index], index));
    return list;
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

Properties ownProperties(const Project& project, EntityRef ref) {
    Properties properties;
    for (const ResolvedProperty& property : propertiesOf(project, ref))
        if (property.origin == PropertyOrigin::Placement)
            properties.push_back({property.name, property.value});
    return properties;
}

} // namespace

std::string pointText(Vec2 point) {
    return fmt::format("{},{}", brief(point.x), brief(point.y));
}

std::string tileText(const Project& project, const TileKind& kind, TilesetBy naming) {
    const auto* editor = std::get_if<EditorTileId>(&kind.raw);
    const std::string cell = editor != nullptr ? fmt::format("#{}", editor->variant)
                                               : fmt::format("({},{})", kind.look.still.rect.x, kind.look.still.rect.y);
    std::string tileset = "missing tileset";
    if (kind.tileset)
        tileset =
            naming == TilesetBy::Identity ? project.tilesets[*kind.tileset].id : project.tilesets[*kind.tileset].name;
    return fmt::format("{} {}{}{}", tileset, cell, flipText(kind.flip), propertiesText(kind.properties));
}

std::map<std::string, const Image*> keyedImages(const Project& project) {
    std::map<std::string, const Image*> images;
    if (project.format == Format::Lost) { // sprite sheets are repacked at will, so they are compared frame by frame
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
        Facts facts{.id = project.format == Format::Lost ? map.id : "",
                    .name = map.name,
                    .content = listText(map.layers, contentText),
                    .item = MapRef{index}};
        if (project.format == Format::TilemapEditor)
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
        if (project.format == Format::Lost) {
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

FactList definitionFacts(const Project& project) {
    if (project.format != Format::Lost)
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
                         return project.format == Format::Lost
                                    ? fmt::format("{:06x}", pictureHash(key) >> 40)
                                    : (key.piece.image != nullptr ? key.piece.image->path : "") + " " +
                                          rectText(key.piece.rect);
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
    if (project.format != Format::Lost)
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

FactList layerFacts(const Scene& scene) {
    return factsOf(scene.map().layers, [&](const Layer& layer, std::size_t index) {
        const std::string pictures = listText(layer.pictures, [](const Picture& picture) {
            return fmt::format("{} {}{}", picture.image != nullptr ? picture.image->path : "missing",
                               polygonText({picture.area.min, picture.area.max}),
                               picture.fit == PictureFit::Repeat ? " repeated" : "");
        });
        return Facts{.id = layer.id,
                     .name = layer.name,
                     .aspects = {{"type", std::string(nameOf(layer.kind))},
                                 {"visible", layer.visible},
                                 {"collision", layer.collides},
                                 {"offset", pointText(layer.offset)},
                                 {"parallax", pointText(layer.parallax)},
                                 {"tint", layer.tint.hex()},
                                 {"opacity", brief(layer.opacity)},
                                 {"blend mode", std::string(nameOf(layer.blend))},
                                 {"cell size", layer.id.empty() ? "" : pointText(layer.cellSize)},
                                 {"images", pictures}},
                     .properties = layer.properties,
                     .content = contentText(layer),
                     .item = LayerRef{scene.mapIndex, index}};
    });
}

FactList entityFacts(const Scene& scene) {
    const Project& project = *scene.project;
    return factsOf(scene.map().entities, [&](const Entity& entity, std::size_t index) {
        const EntityRef ref{scene.mapIndex, index};
        const EntityDefinition* definition = project.definitionOf(entity);
        const Layer* layer = entity.layer ? &scene.map().layers[*entity.layer] : nullptr;
        Facts facts{.id = entity.id,
                    .name = entity.name,
                    .title = nameOf(project, entity),
                    .layer = layer != nullptr ? layer->name : "",
                    .position = entity.pose.position,
                    .properties = ownProperties(project, ref),
                    .area = boundsOf(scene, ref),
                    .item = ref};
        if (project.format == Format::Lost) {
            facts.aspects = {{"definition", definition != nullptr ? definition->id : "missing"},
                             {"layer", layer != nullptr ? layer->id : "missing"},
                             {"rotation", entity.pose.rotation},
                             {"scale", pointText(entity.pose.scale)},
                             {"flipX", entity.pose.flip.x},
                             {"flipY", entity.pose.flip.y},
                             {"zIndex", entity.zIndex}};
        } else {
            const Sprite& sprite = definition->sprites.front();
            const bool ownAnimation = sprite.look.clip && sprite.look.clip->source != sprite.source.child("animation");
            facts.aspects = {{"picture", fmt::format("{} {}", definition->name, rectText(sprite.look.still.rect))},
                             {"animation", ownAnimation ? framesText(sprite.look) : ""}};
        }
        return facts;
    });
}

FactList colliderFacts(const Scene& scene) {
    return factsOf(scene.map().colliders, [&](const MapCollider& placed, std::size_t index) {
        const Collider& collider = placed.collider;
        const ColliderRef ref{MapRef{scene.mapIndex}, index};
        const Vec2 first = collider.points.empty() ? Vec2{0, 0} : collider.points.front();
        return Facts{.id = collider.id,
                     .name = collider.name,
                     .position = first,
                     .aspects = {{"shape", polygonText(collider.points, first)},
                                 {"type", collider.type},
                                 {"physics layer", filterText(*scene.project, collider)},
                                 {"layer", placed.layer ? scene.map().layers[*placed.layer].id : ""}},
                     .properties = collider.properties,
                     .area = boundsOf(scene, ref),
                     .item = ref};
    });
}

FactList pointFacts(const Scene& scene) {
    return factsOf(scene.map().points, [&](const Point& point, std::size_t index) {
        const PointRef ref{scene.mapIndex, index};
        return Facts{.id = point.id,
                     .name = point.name,
                     .position = point.position,
                     .aspects = {{"type", point.type}, {"path", polygonText(point.path)}},
                     .properties = point.properties,
                     .area = boundsOf(scene, ref),
                     .item = ref};
    });
}

FactList nodeFacts(const Scene& scene) {
    return factsOf(scene.map().nodes, [&](const Node& node, std::size_t index) {
        return Facts{.id = node.id,
                     .name = node.name,
                     .position = node.area.min,
                     .aspects = {{"type", node.type}, {"size", pointText(node.area.size())}},
                     .properties = node.properties,
                     .area = node.area,
                     .item = NodeRef{scene.mapIndex, index}};
    });
}

} // namespace tilescope
