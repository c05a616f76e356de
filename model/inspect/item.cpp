#include "model/inspect/item.hpp"

#include "model/base/overloaded.hpp"
#include "model/base/text.hpp"
#include "model/collision/colliders.hpp"
#include "model/files/paths.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

std::string orElse(const std::string& name, std::string_view fallback) {
    return name.empty() ? std::string(fallback) : name;
}

Description describeTile(const Project& project, const TileRef& tile) {
    const Layer& layer = project.maps[tile.map].layers[tile.layer];
    const Vec2 where = tile.spot.free ? tile.spot.corner : Vec2(tile.spot.cell);
    return {"tile", fmt::format("{} {}", layer.name, pointText(where)), tileSource(layer, tile.spot)};
}

Description describeCollider(const Project& project, const ColliderRef& ref) {
    const Collider& collider = colliderOf(project, ref);
    const std::string owner = match(ref.owner, [&](const auto& item) { return describe(project, item).name; });
    return {"collider", orElse(collider.name, "Collider of " + owner), collider.source};
}

Description describeSheetTile(const Tileset& tileset, PixelRect rect) {
    const auto definition = tileset.definitionAt(rect.x, rect.y);
    return {"tileset tile",
            orElse(definition ? definition->name : "", fmt::format("{} ({},{})", tileset.name, rect.x, rect.y)),
            definition ? definition->source : tileset.source};
}

const Look* mainLook(const EntityDefinition* definition) {
    if (definition == nullptr || definition->sprites.empty())
        return nullptr;
    return &std::ranges::max_element(definition->sprites, {}, [](const Sprite& sprite) {
                return sprite.look.clip != nullptr;
            })->look;
}

} // namespace

std::optional<std::int64_t> gidOf(const Project& project, const TileKind& kind) {
    const auto* id = std::get_if<EditorTileId>(&kind.raw);
    if (id == nullptr)
        return std::nullopt;
    return kind.tileset ? *project.tilesets[*kind.tileset].firstGid + id->variant : id->gid;
}

std::string nameOf(const Project& project, const Entity& entity) {
    const EntityDefinition* definition = project.definitionOf(entity);
    return orElse(entity.name, fmt::format("{} {}", definition != nullptr ? definition->name : "Entity", entity.id));
}

Description describe(const Project& project, const Item& item) {
    const auto named = [](std::string_view kind, const auto& thing) {
        return Description{kind, orElse(thing.name, "(unnamed)"), thing.source};
    };
    const bool lost = project.format == Format::Lost;
    return match(
        item, [&](MapRef ref) { return named("map", project.maps[ref.map]); },
        [&](LayerRef ref) { return named("layer", project.maps[ref.map].layers[ref.layer]); },
        [&](const TileRef& ref) { return describeTile(project, ref); },
        [&](EntityRef ref) {
            const Entity& entity = project.maps[ref.map].entities[ref.entity];
            return Description{lost ? "entity" : "object", nameOf(project, entity), entity.source};
        },
        [&](PictureRef ref) {
            const Layer& layer = project.maps[ref.map].layers[ref.layer];
            return Description{"image", layer.name, layer.pictures[ref.picture].source};
        },
        [&](const ColliderRef& ref) { return describeCollider(project, ref); },
        [&](PointRef ref) { return named("point", project.maps[ref.map].points[ref.point]); },
        [&](NodeRef ref) { return named("node", project.maps[ref.map].nodes[ref.node]); },
        [&](TilesetRef ref) { return named("tileset", project.tilesets[ref.tileset]); },
        [&](SheetTileRef ref) { return describeSheetTile(project.tilesets[ref.tileset], ref.rect); },
        [&](DefinitionRef ref) {
            return named(lost ? "entity definition" : "object type", project.definitions[ref.definition]);
        },
        [&](ClipRef ref) {
            return Description{"clip", project.clips[ref.clip]->fullName(), project.clips[ref.clip]->source};
        },
        [&](CharacterRef ref) { return named("character", project.characters[ref.character]); },
        [&](ShapeFileRef ref) {
            return Description{"collision file", project.shapeFiles[ref.file].stem,
                               project.shapeFiles[ref.file].source};
        },
        [&](PresetRef ref) { return named("particle preset", project.presets[ref.preset]); },
        [&](FileRef ref) {
            return Description{
                "file", std::string(paths::nameOf(project.files[ref.file].path)), {project.files[ref.file].path}};
        });
}

std::optional<std::size_t> mapOf(const Item& item) {
    return match(item, [](const auto& ref) -> std::optional<std::size_t> {
        if constexpr (requires { ref.map; })
            return ref.map;
        else if constexpr (requires { ref.owner; })
            return match(ref.owner, [](const auto& owner) { return owner.map; });
        else
            return std::nullopt;
    });
}

std::vector<Polygon> outlineOf(const Scene& scene, const Item& item) {
    using Outline = std::vector<Polygon>;
    if (mapOf(item) != scene.mapIndex)
        return {};
    const Map& map = scene.map();
    return match(
        item,
        [&](const TileRef& ref) {
            return Outline{
                corners(tileBounds(map.tileKinds[ref.spot.kind], ref.spot.corner + scene.shiftOf(ref.layer)))};
        },
        [&](EntityRef ref) {
            const Entity& entity = map.entities[ref.entity];
            Outline shapes = entityShapes(*scene.project, entity);
            for (Polygon& shape : shapes)
                shape = transformed(shape, Transform::translation(scene.shiftOf(entity.layer)));
            return shapes;
        },
        [&](PictureRef ref) {
            return Outline{corners(map.layers[ref.layer].pictures[ref.picture].area.moved(scene.shiftOf(ref.layer)))};
        },
        [&](const ColliderRef& ref) { return Outline{placeCollider(scene, ref).points()}; },
        [&](PointRef ref) {
            const Point& point = map.points[ref.point];
            Polygon path{point.position};
            path.insert(path.end(), point.path.begin(), point.path.end());
            path.insert(path.end(), point.path.rbegin(), point.path.rend());
            return Outline{corners(Rect::around(point.position, pointReach)), path};
        },
        [&](NodeRef ref) { return Outline{corners(map.nodes[ref.node].area)}; }, [](const auto&) { return Outline{}; });
}

Rect boundsOf(const Scene& scene, const Item& item) {
    Rect bounds;
    for (const Polygon& shape : outlineOf(scene, item))
        bounds.include(boundsOf(shape));
    return bounds;
}

const Look* lookOf(const Project& project, const Item& item) {
    return match(
        item, [&](const TileRef& ref) { return &kindOf(project, ref).look; },
        [&](EntityRef ref) { return mainLook(project.definitionOf(project.maps[ref.map].entities[ref.entity])); },
        [&](DefinitionRef ref) { return mainLook(&project.definitions[ref.definition]); },
        [&](SheetTileRef ref) -> const Look* {
            for (const Map& map : project.maps)
                for (const TileKind& kind : map.tileKinds)
                    if (kind.tileset == ref.tileset && kind.look.still.rect == ref.rect)
                        return &kind.look;
            return nullptr;
        },
        [](const auto&) -> const Look* { return nullptr; });
}

std::shared_ptr<const Clip> clipOf(const Project& project, const Item& item) {
    if (const auto* ref = std::get_if<ClipRef>(&item))
        return project.clips[ref->clip];
    if (const Look* look = lookOf(project, item))
        return look->clip;
    const auto* tile = std::get_if<SheetTileRef>(&item);
    const auto definition =
        tile != nullptr ? project.tilesets[tile->tileset].definitionAt(tile->rect.x, tile->rect.y) : nullptr;
    return definition ? definition->clip : nullptr;
}

Cell staggerPosition(const Project& project, const Item& item) {
    return match(
        item, [&](const TileRef& ref) { return ref.spot.cell + project.maps[ref.map].originShift; },
        [&](EntityRef ref) { return staggerPosition(project.maps[ref.map].entities[ref.entity]); },
        [](const auto&) { return Cell{0, 0}; });
}

Vec2 originOf(const Project& project, const Clip& clip) {
    for (const EntityDefinition& definition : project.definitions)
        for (const Sprite& sprite : definition.sprites)
            if (sprite.look.clip.get() == &clip)
                return sprite.origin;
    return {0, 0};
}

std::optional<SheetTileRef> sheetTileOf(const Project& project, const Item& item) {
    if (const auto* ref = std::get_if<SheetTileRef>(&item))
        return *ref;
    if (const auto* ref = std::get_if<TileRef>(&item); ref != nullptr && kindOf(project, *ref).tileset)
        return SheetTileRef{*kindOf(project, *ref).tileset, kindOf(project, *ref).look.still.rect};
    return std::nullopt;
}

} // namespace tilescope
