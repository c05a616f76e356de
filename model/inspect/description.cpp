#include "model/inspect/description.hpp"

#include "model/base/overloaded.hpp"
#include "model/base/text.hpp"
#include "model/collision/world.hpp"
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

Description describeCell(const Project& project, const CellRef& ref) {
    const Layer& layer = project.maps[ref.map].layers[ref.layer];
    return {"cell", fmt::format("{} {}: {}", layer.name, pointText(ref.cell), typeOf(project, ref).label()),
            layer.cells->sourceOf(ref.cell)};
}

/// The first group of a UUID's digits is enough for a reader.
std::string_view shortId(std::string_view id) {
    return id.size() == 36 && id[8] == '-' ? id.substr(0, 8) : id;
}

/// For what has a name and a source, and perhaps an id, a type and properties.
template <class Thing>
Description described(std::string_view kind, const Thing& thing, std::string_view unnamed = "(unnamed)") {
    Description description{kind, orElse(thing.name, unnamed), thing.source};
    if constexpr (requires { thing.id; })
        description.id = thing.id;
    if constexpr (requires { thing.type; })
        description.type = thing.type;
    if constexpr (requires { thing.properties; })
        description.properties = &thing.properties;
    if constexpr (requires { thing.inherited; })
        description.inherited = &thing.inherited;
    if constexpr (requires { thing.extras; })
        description.extras = &thing.extras;
    return description;
}

/// Visits `Ref{within..., position}` for each position of `list`.
template <class Ref, class List, class Visit, class... Within>
void visitEach(const List& list, const Visit& visit, Within... within) {
    for (std::size_t position = 0; position < list.size(); ++position)
        visit(Ref{within..., position});
}

Description describeEntity(const Project& project, const Entity& entity) {
    const EntityDefinition* definition = project.definitionOf(entity);
    Description description = described(project.format.words.entity, entity, nameOf(project, entity));
    if (definition != nullptr)
        description.type = definition->type;
    if (entity.figure)
        description.extras = &entity.figure->extras;
    return description;
}

Description describeCollider(const Project& project, const ColliderRef& ref) {
    const Collider& collider = colliderOf(project, ref);
    const std::string owner = match(ref.owner, [&](const auto& item) { return describe(project, item).name; });
    return described("collider", collider, "Collider of " + owner);
}

Description describeSheetTile(const Tileset& tileset, PixelRect rect) {
    const auto definition = tileset.definitionAt(rect.x, rect.y);
    const std::string place = fmt::format("{} ({})", tileset.name, tileset.labelOf(rect));
    return definition ? described("tileset tile", *definition, place)
                      : Description{"tileset tile", place, tileset.source};
}

} // namespace

std::string nameOf(const Project& project, const Entity& entity) {
    const EntityDefinition* definition = project.definitionOf(entity);
    if (!entity.name.empty())
        return entity.name;
    std::string kind = definition != nullptr ? definition->name : "Entity";
    if (kind.empty() && entity.figure)
        kind = nameOf(entity.figure->kind);
    return entity.id.empty() && entity.figure
               ? kind
               : fmt::format("{} {}", kind, entity.figure ? shortId(entity.id) : entity.id);
}

Description describe(const Project& project, const Item& item) {
    return match(
        item, [&](MapRef ref) { return described("map", project.maps[ref.map]); },
        [&](LayerRef ref) { return described("layer", project.maps[ref.map].layers[ref.layer]); },
        [&](GroupRef ref) { return described("layer group", project.maps[ref.map].groups[ref.group]); },
        [&](TypeRef ref) { return described("type", project.types[ref.type]); },
        [&](WorldRef ref) { return described("world", project.worlds[ref.world]); },
        [&](const TileRef& ref) { return describeTile(project, ref); },
        [&](const CellRef& ref) { return describeCell(project, ref); },
        [&](EntityRef ref) { return describeEntity(project, project.maps[ref.map].entities[ref.entity]); },
        [&](PictureRef ref) {
            const Layer& layer = project.maps[ref.map].layers[ref.layer];
            return Description{"image", layer.name, layer.pictures[ref.picture].source};
        },
        [&](const ColliderRef& ref) { return describeCollider(project, ref); },
        [&](PointRef ref) { return described("point", project.maps[ref.map].points[ref.point]); },
        [&](NodeRef ref) { return described("node", project.maps[ref.map].nodes[ref.node]); },
        [&](TilesetRef ref) { return described("tileset", project.tilesets[ref.tileset]); },
        [&](SheetTileRef ref) { return describeSheetTile(project.tilesets[ref.tileset], ref.rect); },
        [&](DefinitionRef ref) {
            return described(project.format.words.definition, project.definitions[ref.definition]);
        },
        [&](ClipRef ref) {
            return Description{"clip", project.clips[ref.clip]->fullName(), project.clips[ref.clip]->source};
        },
        [&](CharacterRef ref) {
            const Character& character = project.characters[ref.character];
            return Description{.kind = "character",
                               .name = orElse(character.name, "(unnamed)"),
                               .source = character.source,
                               .properties = &character.body.properties};
        },
        [&](ShapeFileRef ref) {
            return Description{"collision file", project.shapeFiles[ref.file].stem,
                               project.shapeFiles[ref.file].source};
        },
        [&](PresetRef ref) { return described("particle preset", project.presets[ref.preset]); },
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
            return Outline{transformed(tileShape(map, map.layers[ref.layer], ref.spot), scene.placementOf(ref.layer))};
        },
        [&](const CellRef& ref) {
            return Outline{
                transformed(map.layers[ref.layer].lattice.outlineOf(ref.cell), scene.placementOf(ref.layer))};
        },
        [&](EntityRef ref) {
            const Entity& entity = map.entities[ref.entity];
            Outline shapes = entityShapes(*scene.project, entity);
            for (Polygon& shape : shapes)
                shape = transformed(shape, scene.placementOf(entity.layer));
            return shapes;
        },
        [&](PictureRef ref) {
            return Outline{corners(map.layers[ref.layer].pictures[ref.picture].area.moved(scene.shiftOf(ref.layer)))};
        },
        [&](const ColliderRef& ref) { return Outline{CollisionWorld(scene).place(ref).points()}; },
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

void forEachItem(const Project& project, const std::function<void(const Item&)>& visit) {
    visitEach<MapRef>(project.maps, visit);
    visitEach<WorldRef>(project.worlds, visit);
    visitEach<TypeRef>(project.types, visit);
    visitEach<DefinitionRef>(project.definitions, [&](DefinitionRef ref) {
        if (!project.definitions[ref.definition].source.file.empty())
            visit(ref);
    });
    visitEach<TilesetRef>(project.tilesets, visit);
    visitEach<ClipRef>(project.clips, visit);
    visitEach<CharacterRef>(project.characters, visit);
    visitEach<PresetRef>(project.presets, visit);
    visitEach<ShapeFileRef>(project.shapeFiles, visit);
    for (std::size_t index = 0; index < project.maps.size(); ++index) {
        const Map& map = project.maps[index];
        visitEach<LayerRef>(map.layers, visit, index);
        visitEach<GroupRef>(map.groups, visit, index);
        visitEach<PointRef>(map.points, visit, index);
        visitEach<NodeRef>(map.nodes, visit, index);
        visitEach<ColliderRef>(map.colliders, visit, MapRef{index});
        visitEach<EntityRef>(map.entities, visit, index);
        for (std::size_t layer = 0; layer < map.layers.size(); ++layer)
            visitEach<PictureRef>(map.layers[layer].pictures, visit, index, layer);
    }
    for (std::size_t tileset = 0; tileset < project.tilesets.size(); ++tileset)
        for (const auto& [corner, tile] : project.tilesets[tileset].tiles)
            visit(SheetTileRef{tileset, tile->rect});
    visitEach<FileRef>(project.files, visit);
}

std::vector<Listing> listingsOf(const Project& project, std::size_t map) {
    std::vector<Listing> listings;
    const auto under = [&](std::string_view title, bool openAtFirst = true) {
        listings.push_back({title, {}, openAtFirst});
        return [&listings](const Item& item) { listings.back().items.push_back(item); };
    };
    visitEach<WorldRef>(project.worlds, under("Worlds"));
    visitEach<MapRef>(project.maps, under("Maps"));
    visitEach<TilesetRef>(project.tilesets, [&, add = under("Tilesets")](TilesetRef ref) {
        if (project.tilesets[ref.tileset].map.value_or(map) == map)
            add(ref);
    });
    visitEach<DefinitionRef>(project.definitions, [&, add = under("Entities")](DefinitionRef ref) {
        if (project.definitions[ref.definition].declared)
            add(ref);
    });
    visitEach<TypeRef>(project.types, under("Types"));
    visitEach<ClipRef>(project.clips, under("Clips"));
    visitEach<CharacterRef>(project.characters, under("Characters"));
    visitEach<PresetRef>(project.presets, under("Particle presets"));
    visitEach<ShapeFileRef>(project.shapeFiles, under("Collision files"));
    if (map < project.maps.size()) {
        const Map& shown = project.maps[map];
        visitEach<EntityRef>(shown.entities, under(project.format.words.placedEntities, false), map);
        visitEach<PointRef>(shown.points, under("Points", false), map);
        visitEach<ColliderRef>(shown.colliders, under("Colliders", false), MapRef{map});
        visitEach<NodeRef>(shown.nodes, under("Nodes"), map);
    }
    std::erase_if(listings, [](const Listing& listing) { return listing.items.empty(); });
    return listings;
}

} // namespace tilescope
