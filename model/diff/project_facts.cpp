#include "model/base/hash.hpp"
#include "model/base/lookup.hpp"
#include "model/diff/fact_text.hpp"
#include "model/diff/facts.hpp"
#include "model/files/paths.hpp"
#include "model/inspect/properties.hpp"

#include <fmt/core.h>

#include <bit>
#include <set>

namespace tilescope {
namespace {

/// A hash of the visible pixels, wherever they lie in their sheet and their frame.
std::int64_t pictureHash(const Piece& piece) {
    std::uint64_t hash = 0;
    const Rect visible = visibleBounds(piece);
    for (int y = 0; !visible.empty() && y < piece.rect.height; ++y)
        for (int x = 0; x < piece.rect.width; ++x)
            if (const Pixel pixel = piece.image->at(piece.rect.x + x, piece.rect.y + y); pixel[3] != 0)
                hash = hashMix(
                    hashMix(hashMix(hash, std::bit_cast<std::uint32_t>(pixel)), x - std::llround(visible.min.x)),
                    y - std::llround(visible.min.y));
    return static_cast<std::int64_t>(hash);
}

/// `name` is what to call it, such as "frame 3".
void addKey(const Edition& edition, const Key& key, TrackKind kind, const std::string& name, Facts& facts) {
    const auto add = [&](std::string_view aspect, const std::string& text) {
        if (!text.empty())
            facts.aspects.push_back({fmt::format("{} of {}", aspect, name), text});
    };
    add("time", exactText(key.timeMs) + " ms");
    add("duration", kind == TrackKind::Tween ? exactText(key.durationMs) + " ms" : "");
    add("name", key.label);
    add("flip", std::string(trimmed(flipText(key.flip))));
    add("offset", key.offset == Vec2{0, 0} ? "" : exactText(key.offset));
    add("anchors",
        listText(key.anchors, [](const Anchor& anchor) { return anchor.name + " at " + exactText(anchor.position); }));
    if (kind != TrackKind::Sprite)
        return;
    if (!edition.project.packedSheets.contains(key.piece.image))
        return add("source", edition.keyOf(key.piece.image) + " " + rectText(key.piece.rect));
    const Rect visible = visibleBounds(key.piece);
    add("place", visible.empty() ? "blank" : exactText(visible.min + key.trim));
    facts.pictures.push_back({"picture of " + name, pictureHash(key.piece)});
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
    else if (sprite.look.still.drawable())
        picture = "a still texture at " + exactText(visibleBounds(sprite.look.still).min);
    return fmt::format("{} {} at {}, origin {}, scale {}, rotation {}{}, {} {}, z {}{}", sprite.name, picture,
                       exactText(sprite.pose.position), exactText(sprite.origin), exactText(sprite.pose.scale),
                       exactText(sprite.pose.rotation), flipText(sprite.pose.flip), sprite.tint.hex(),
                       nameOf(sprite.blend), sprite.zIndex, propertiesText(sprite.unapplied));
}

void addTiles(const Edition& edition, const Tileset& tileset, Facts& facts) {
    const Project& project = edition.project;
    for (const auto& [corner, tile] : tileset.tiles) {
        const auto add = [&, where = tileset.labelOf(tile->rect)](std::string_view aspect, const std::string& text) {
            if (!text.empty())
                facts.aspects.push_back({fmt::format("{} of tile {}", aspect, where), text});
        };
        add("name", tile->name);
        add("type", tile->type);
        if (tile->own)
            add("picture", edition.keyOf(tile->own->piece.image) + " " + rectText(tile->own->piece.rect));
        else
            add("size", tile->rect.size() == tileset.tileSize ? "" : pointText(tile->rect.size()));
        for (const Property& extra : tile->extras)
            add(extra.name, textOf(extra.value));
        add("properties", propertiesText(tile->properties));
        if (tile->clip && !contains(project.clips, tile->clip)) // else it is compared as a clip
            add("frames", framesText({.clip = tile->clip}));
        if (!tileset.tileShapes) // else they are compared in their own file
            add("colliders", collidersText(project, tile->colliders));
    }
}

/// For what defines properties and states their types.
void addMembers(const Properties& members, Facts& facts) {
    facts.properties = members;
    for (const Property& member : members)
        if (const PropertyTyping* typing = member.typing.get())
            facts.types.push_back(
                {"type of " + member.name, fmt::format("{} {}{}", nameOf(typing->type), typing->custom,
                                                       typing->constraints.empty() ? "" : ", " + typing->constraints)});
}

Properties looksOf(const Project& project, const Figure& figure) {
    Properties aspects{{"shape", std::string(nameOf(figure.kind))},
                       {"box", exactText(boundsOf(figure.outline))},
                       {"colour", figure.color ? figure.color->hex() : ""},
                       {"fill and line", fmt::format("{}, {}", figure.fillOpacity, figure.lineOpacity)}};
    if (const std::optional<BoxArt>& art = figure.art) {
        aspects.push_back(
            {"tile", fmt::format("tileset {} {}", art->tileset ? project.tilesets[*art->tileset].id : "missing",
                                 rectText(art->piece.rect))});
        aspects.push_back(
            {"tile mode", fmt::format("{}, borders {} and {}, opacity {}", nameOf(art->fit),
                                      pointText(art->nearBorders), pointText(art->farBorders), art->tint.a)});
    }
    return aspects;
}

Facts factsOfDefinition(const Project& project, std::size_t index) {
    const EntityDefinition& definition = project.definitions[index];
    Facts facts{.id = definition.id, .name = definition.name, .item = DefinitionRef{index}};
    facts.aspects = withExtras(
        {{"type", definition.type},
         {"sprites", listText(definition.sprites, [&](const Sprite& sprite) { return spriteText(project, sprite); })},
         {"colliders", collidersText(project, definition.colliders)},
         {"tags", definition.tags.value_or(List{})}},
        definition.extras);
    if (definition.figure)
        facts.aspects = withExtras(facts.aspects, looksOf(project, *definition.figure));
    for (std::size_t number = 0; number < definition.sprites.size(); ++number)
        if (const Sprite& sprite = definition.sprites[number]; !sprite.tileset && !sprite.look.clip)
            facts.pictures.push_back({fmt::format("picture of sprite {}", number), pictureHash(sprite.look.still)});
    if (!definition.convertsValues()) {
        addMembers(*definition.inherited.front().properties, facts);
        return facts;
    }
    for (const ResolvedProperty& property : propertiesOf(project, DefinitionRef{index})) {
        facts.properties.push_back({property.name, property.value});
        facts.types.push_back(
            {"type of " + property.name, fmt::format("{} {}", nameOf(property.type), join(property.options))});
    }
    return facts;
}

/// The runtime mixes a tileset's number into the frame at which each of its staggered tiles and objects starts.
bool staggersSomething(const Project& project, std::size_t tileset) {
    const auto staggers = [&](const auto& shown) { return shown.tileset == tileset && shown.look.staggerSeed; };
    const auto map = project.tilesets[tileset].map;
    return map &&
           (std::ranges::any_of(project.maps[*map].tileKinds, [&](const TileKind& kind) { return staggers(kind); }) ||
            std::ranges::any_of(project.definitions, [&](const EntityDefinition& definition) {
                return std::ranges::any_of(definition.sprites, staggers);
            }));
}

} // namespace

FactList mapFacts(const Project& project) {
    return factsOf(project.maps, [&](const Map& map, std::size_t index) {
        Facts facts{.id = map.id,
                    .name = map.name,
                    .position = map.inWorld && !project.worlds[map.inWorld->world].isLinear
                                    ? std::optional(map.inWorld->at)
                                    : std::nullopt,
                    .properties = map.properties,
                    .sketch =
                        [&map] {
                            Sketch sketch;
                            for (const Layer& layer : map.layers)
                                sketch.add(map, layer);
                            return sketch;
                        },
                    .item = MapRef{index}};
        if (!map.frame.empty())
            facts.aspects = {{"tile size", exactText(map.lattice.cellSize)},
                             {"render scale", map.renderScale},
                             {"frame", exactText(map.frame)}};
        if (map.inWorld)
            facts.aspects.push_back({"world", project.worlds[map.inWorld->world].name});
        facts.aspects = withExtras(facts.aspects, map.extras);
        return facts;
    });
}

FactList tilesetFacts(const Edition& edition) {
    const Project& project = edition.project;
    return factsOf(project.tilesets, [&](const Tileset& tileset, std::size_t index) {
        Facts facts{.id = edition.keyOf(tileset),
                    .idIsStable = !tileset.id.empty(),
                    .name = tileset.namedAfterImage ? "" : tileset.name,
                    .title = tileset.name,
                    .properties = tileset.properties,
                    .item = TilesetRef{index}};
        facts.aspects = {{"sheet", facts.id},
                         {"image", tileset.image != nullptr ? "present" : "missing"},
                         {"animation", tileset.animationSummary}};
        if (staggersSomething(project, index))
            facts.aspects.push_back({"number, which staggers its animations", tileset.number});
        // A tileset that is cut by the cells of its map has that size compared with the map.
        if (!tileset.collection &&
            (!tileset.map || tileset.gaps || tileset.tileSize != Size(project.maps[*tileset.map].lattice.cellSize)))
            facts.aspects.push_back({"tile size", pointText(tileset.tileSize)});
        facts.aspects.push_back({"frames", std::ssize(tileset.frames)});
        for (const TerrainSet& terrain : tileset.terrains)
            if (!terrain.isEditorSetting)
                facts.aspects.push_back(
                    {"terrain " + terrain.name, listText(terrain.tiles, [](const TerrainTile& tile) {
                         return fmt::format("{},{} mask {} weight {}", tile.rect.x, tile.rect.y, tile.mask,
                                            tile.weight.value_or(0));
                     })});
        facts.aspects = withExtras(facts.aspects, tileset.extras);
        addTiles(edition, tileset, facts);
        return facts;
    });
}

namespace {

FactList definitionFacts(const Edition& edition) {
    FactList list;
    for (std::size_t index = 0; index < edition.project.definitions.size(); ++index)
        if (edition.project.definitions[index].declared)
            list.push_back(factsOfDefinition(edition.project, index));
    return list;
}

/// A world that has no id is compared through its maps.
FactList worldFacts(const Edition& edition) {
    FactList list = factsOf(edition.project.worlds, [](const World& world, std::size_t index) {
        return Facts{.id = world.id, .name = world.name, .item = WorldRef{index}};
    });
    std::erase_if(list, [](const Facts& facts) { return facts.id.empty(); });
    return list;
}

FactList typeFacts(const Edition& edition) {
    return factsOf(edition.project.types, [](const CustomType& type, std::size_t index) {
        Facts facts{.id = type.id, .name = type.name, .aspects = {{"kind", type.type}}, .item = TypeRef{index}};
        addMembers(type.properties, facts);
        return facts;
    });
}

FactList clipFacts(const Edition& edition) {
    const Project& project = edition.project;
    return factsOf(project.clips, [&](const std::shared_ptr<const Clip>& clip, std::size_t index) {
        Facts facts{.name = clip->fullName(), .item = ClipRef{index}};
        facts.aspects = {{"duration", clip->durationMs},
                         {"loop", clip->loop},
                         {"frame size", pointText(clip->frameSize)},
                         {"staggered", clip->player == ClipPlayer::StaggeredTiles}};
        for (std::size_t track = 0; track < clip->tracks.size(); ++track) {
            const std::vector<Key>& keys = clip->tracks[track].keys;
            const bool isMain = keys.data() == clip->frames().data();
            for (std::size_t key = 0; key < keys.size(); ++key)
                addKey(edition, keys[key], clip->tracks[track].kind,
                       isMain ? fmt::format("frame {}", key) : fmt::format("key {} of track {}", key, track + 1),
                       facts);
        }
        facts.aspects.push_back({"hitboxes", listText(clip->hitboxes, [&](const Hitbox& hitbox) {
                                     return fmt::format("frames {}-{}: {}", hitbox.firstFrame, hitbox.lastFrame,
                                                        collidersText(project, hitbox.colliders));
                                 })});
        return facts;
    });
}

FactList physicsFacts(const Edition& edition) {
    const Project& project = edition.project;
    if (!indexOf(project.physics, &PhysicsGroup::kind,
                 GroupKind::Layer)) // the bits of any other are part of its shapes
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

FactList characterFacts(const Edition& edition) {
    const Project& project = edition.project;
    return factsOf(project.characters, [](const Character& character, std::size_t index) {
        const Rect bounds = boundsOf(character.body.points);
        const std::string shape = character.body.shape == ShapeKind::Polygonal
                                      ? polygonText(character.body.points)
                                      : fmt::format("{} {} at {}", nameOf(character.body.shape),
                                                    exactText(bounds.size()), exactText(bounds.min));
        return Facts{.name = character.name,
                     .aspects = {{"shape", shape}, {"one-way", character.body.oneWay}},
                     .properties = character.body.properties,
                     .item = CharacterRef{index}};
    });
}

FactList shapeFileFacts(const Edition& edition) {
    const Project& project = edition.project;
    return factsOf(project.shapeFiles, [&](const ShapeFile& file, std::size_t index) {
        const bool ofTiles = file.kind == ShapeFileKind::Tiles;
        const auto user = indexOf(project.tilesets, ofTiles ? &Tileset::tileShapes : &Tileset::regionShapes, index);
        const Tileset* tileset = user ? &project.tilesets[*user] : nullptr;
        Facts facts{.id = tileset != nullptr ? edition.keyOf(*tileset) : "",
                    .scope = ofTiles ? "tiles" : "regions",
                    .name = tileset != nullptr ? "" : file.stem,
                    .title = file.stem,
                    .aspects = {{"tile size", pointText(file.tileSize)}},
                    .item = ShapeFileRef{index}};
        std::map<std::string, std::vector<Collider>> shapes;
        for (const ShapeEntry& entry : file.entries) {
            std::string name = entry.name;
            if (ofTiles && tileset != nullptr && tileset->image != nullptr)
                name = "tile " + rectText(tileset->rectOf(entry.variant));
            for (const Collider& collider : entry.colliders)
                shapes[name].push_back(collider);
        }
        for (const auto& [name, colliders] : shapes)
            facts.aspects.push_back({name, collidersText(project, colliders)});
        return facts;
    });
}

FactList presetFacts(const Edition& edition) {
    const Project& project = edition.project;
    return factsOf(project.presets, [](const ParticlePreset& preset, std::size_t index) {
        Facts facts{.name = preset.name, .item = PresetRef{index}};
        for (const EmitterSetting& setting : preset.emitter.settings)
            facts.properties.push_back({setting.name, setting.value});
        return facts;
    });
}

} // namespace

std::vector<FactKind<Edition>> projectFactKinds() {
    return {{"definition", definitionFacts},
            {"clip", clipFacts},
            {"physics", physicsFacts},
            {"character", characterFacts},
            {"collision", shapeFileFacts},
            {"preset", presetFacts},
            {"type", typeFacts},
            {"world", worldFacts}};
}

} // namespace tilescope
