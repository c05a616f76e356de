#include "model/inspect/catalog.hpp"

#include "model/base/lookup.hpp"
#include "model/base/overloaded.hpp"
#include "model/collision/colliders.hpp"
#include "model/inspect/properties.hpp"

namespace tilescope {
namespace {

bool holds(const Source& outer, const Source& inner) {
    return outer.file == inner.file && inner.pointer.starts_with(outer.pointer) &&
           (inner.pointer.size() == outer.pointer.size() || inner.pointer[outer.pointer.size()] == '/');
}

/// The tile of the layer that `source` lies in.
std::optional<TileRef> tileFrom(const Project& project, LayerRef ref, const Source& source,
                                const std::optional<Place>& place) {
    const Layer& layer = project.maps[ref.map].layers[ref.layer];
    if (!holds(layer.addressing.container, source) && !holds(layer.source.child("tiles"), source))
        return std::nullopt;
    std::optional<TileRef> found;
    const Rect area = place ? Rect::around(place->at - layer.offset, 1) : Rect::everywhere();
    forEachTile(layer, area, layer.index.artReach, [&](const TileSpot& spot) {
        if (!found && holds(tileSource(layer, spot), source))
            found = TileRef{ref.map, ref.layer, spot};
    });
    return found;
}

/// What tells an item from others of its kind, whatever their order in the files.
std::string identityOf(const Project& project, const Item& item) {
    const auto idOrName = [](const auto& thing) { return thing.id.empty() ? thing.name : thing.id; };
    const auto map = mapOf(item);
    return (map ? project.maps[*map].id : "") + "\n" +
           match(
               item, [](MapRef) { return std::string(); },
               [&](LayerRef ref) { return idOrName(project.maps[ref.map].layers[ref.layer]); },
               [&](EntityRef ref) {
                   const Entity& entity = project.maps[ref.map].entities[ref.entity];
                   return project.format == Format::Lost
                              ? entity.id
                              : project.maps[ref.map].layers[*entity.layer].name + "\n" + entity.id;
               },
               [&](PointRef ref) { return idOrName(project.maps[ref.map].points[ref.point]); },
               [&](NodeRef ref) { return idOrName(project.maps[ref.map].nodes[ref.node]); },
               [&](TilesetRef ref) { return project.tilesets[ref.tileset].id; },
               [&](DefinitionRef ref) { return idOrName(project.definitions[ref.definition]); },
               [&](const auto&) {
                   const Description description = describe(project, item);
                   return description.name + "\n" + description.source.file;
               });
}

template <class Ref>
std::optional<Ref> counterpartAs(const Project& from, const Ref& ref, const Project& to) {
    const auto found = counterpart(from, ref, to);
    return found ? std::optional(std::get<Ref>(*found)) : std::nullopt;
}

std::optional<Item> colliderCounterpart(const Project& from, const ColliderRef& ref, const Project& to) {
    return match(ref.owner, [&](const auto& oldOwner) -> std::optional<Item> {
        const auto owner = counterpartAs(from, oldOwner, to);
        if (!owner)
            return std::nullopt;
        const ColliderRef moved{*owner, ref.collider};
        return ref.collider < colliderCount(to, moved) ? std::optional<Item>(moved) : std::nullopt;
    });
}

} // namespace

void forEachItem(const Project& project, const std::function<void(const Item&)>& visit) {
    const auto each = [&](const auto& list, auto makeRef) {
        for (std::size_t i = 0; i < list.size(); ++i)
            visit(makeRef(i));
    };
    each(project.maps, [](std::size_t i) { return MapRef{i}; });
    each(project.definitions, [](std::size_t i) { return DefinitionRef{i}; });
    each(project.tilesets, [](std::size_t i) { return TilesetRef{i}; });
    each(project.clips, [](std::size_t i) { return ClipRef{i}; });
    each(project.characters, [](std::size_t i) { return CharacterRef{i}; });
    each(project.presets, [](std::size_t i) { return PresetRef{i}; });
    each(project.shapeFiles, [](std::size_t i) { return ShapeFileRef{i}; });
    for (std::size_t m = 0; m < project.maps.size(); ++m) {
        const Map& map = project.maps[m];
        each(map.layers, [&](std::size_t i) { return LayerRef{m, i}; });
        each(map.points, [&](std::size_t i) { return PointRef{m, i}; });
        each(map.nodes, [&](std::size_t i) { return NodeRef{m, i}; });
        each(map.colliders, [&](std::size_t i) { return ColliderRef{MapRef{m}, i}; });
        each(map.entities, [&](std::size_t i) { return EntityRef{m, i}; });
        for (std::size_t layer = 0; layer < map.layers.size(); ++layer)
            each(map.layers[layer].pictures, [&](std::size_t i) { return PictureRef{m, layer, i}; });
    }
    for (std::size_t t = 0; t < project.tilesets.size(); ++t)
        for (const auto& [corner, tile] : project.tilesets[t].tiles)
            visit(SheetTileRef{t, tile->rect});
    each(project.files, [](std::size_t i) { return FileRef{i}; });
}

std::optional<Item> itemAt(const Project& project, const Source& source, const std::optional<Place>& place) {
    std::optional<Item> best;
    std::size_t depth = 0;
    forEachItem(project, [&](const Item& item) {
        if (project.format == Format::TilemapEditor && std::holds_alternative<DefinitionRef>(item))
            return; // these have no place of their own in any file
        if (const Source own = describe(project, item).source;
            holds(own, source) && (!best || own.pointer.size() > depth)) {
            best = item;
            depth = own.pointer.size();
        }
    });
    if (const auto* layer = best ? std::get_if<LayerRef>(&*best) : nullptr)
        if (const auto tile = tileFrom(project, *layer, source, place))
            return *tile;
    return best;
}

std::optional<TileRef> tileAt(const Project& project, LayerRef layer, Vec2 point) {
    const Map& map = project.maps[layer.map];
    const Layer& tiles = map.layers[layer.layer];
    std::optional<TileRef> top;
    forEachTile(tiles, Rect::around(point, 0), tiles.index.artReach, [&](const TileSpot& spot) {
        if (tileBounds(map.tileKinds[spot.kind], spot.corner).contains(point))
            top = TileRef{layer.map, layer.layer, spot};
    });
    return top;
}

std::optional<Item> resolveRef(const Project& project, std::size_t map, const Id& id) {
    using enum RefTarget::Kind;
    const auto [first, last] = project.refTargets.equal_range(id);
    const auto best = std::min_element(first, last, [&](const auto& a, const auto& b) {
        const auto rank = [&](const RefTarget& t) {
            return std::tuple(t.kind >= Map, t.map != map, t.kind, t.map, t.index);
        };
        return rank(a.second) < rank(b.second);
    });
    if (best == last)
        return std::nullopt;
    const RefTarget& target = best->second;
    switch (target.kind) {
    case Entity: return EntityRef{target.map, target.index};
    case Point: return PointRef{target.map, target.index};
    case Collider: return ColliderRef{MapRef{target.map}, target.index};
    case Map: return MapRef{target.map};
    case Definition: break;
    }
    return DefinitionRef{target.index};
}

std::vector<Item> refsFrom(const Project& project, EntityRef entity) {
    const Entity& placed = project.maps[entity.map].entities[entity.entity];
    const EntityDefinition* definition = project.definitionOf(placed);
    std::vector<Item> targets;
    if (placed.refs.empty() &&
        (definition == nullptr || !indexOf(definition->declarations, &PropertyDeclaration::type, PropertyType::Ref)))
        return targets;
    for (const ResolvedProperty& property : propertiesOf(project, entity))
        for (const Id& id : property.targets)
            if (const auto target = resolveRef(project, entity.map, id))
                targets.push_back(*target);
    return targets;
}

std::vector<EntityRef> refsTo(const Project& project, const Item& target) {
    std::vector<EntityRef> referrers;
    for (std::size_t map = 0; map < project.maps.size(); ++map)
        for (std::size_t entity = 0; entity < project.maps[map].entities.size(); ++entity)
            if (contains(refsFrom(project, {map, entity}), target))
                referrers.push_back({map, entity});
    return referrers;
}

std::vector<EntityRef> instancesOf(const Project& project, DefinitionRef definition) {
    std::vector<EntityRef> instances;
    for (std::size_t map = 0; map < project.maps.size(); ++map)
        for (std::size_t entity = 0; entity < project.maps[map].entities.size(); ++entity)
            if (project.maps[map].entities[entity].definition == definition.definition)
                instances.push_back({map, entity});
    return instances;
}

std::optional<Item> counterpart(const Project& from, const Item& item, const Project& to) {
    if (const auto* tile = std::get_if<TileRef>(&item)) {
        const auto layer = counterpartAs(from, LayerRef{tile->map, tile->layer}, to);
        const auto found = layer ? tileAt(to, *layer, tile->spot.corner) : std::nullopt;
        return found ? std::optional<Item>(*found) : std::nullopt;
    }
    if (const auto* tile = std::get_if<SheetTileRef>(&item)) {
        const auto tileset = counterpartAs(from, TilesetRef{tile->tileset}, to);
        return tileset ? std::optional<Item>(SheetTileRef{tileset->tileset, tile->rect}) : std::nullopt;
    }
    if (const auto* collider = std::get_if<ColliderRef>(&item))
        return colliderCounterpart(from, *collider, to);

    const std::string identity = identityOf(from, item);
    std::optional<Item> found;
    forEachItem(to, [&](const Item& candidate) {
        // Of several that are alike, the one in the same position is preferred.
        if (candidate.index() == item.index() && (!found || candidate == item) && identityOf(to, candidate) == identity)
            found = candidate;
    });
    return found;
}

std::optional<Scene> counterpart(const Scene& scene, const Project& to) {
    const Project& from = *scene.project;
    const auto map = counterpartAs(from, MapRef{scene.mapIndex}, to);
    if (!map)
        return std::nullopt;
    View view = viewOf(scene);
    view.map = viewOf(Scene::of(to, map->map)).map;
    view.layers.reset();
    Scene result = resolveView(to, view, UnknownNames::Skip);
    for (std::size_t index = 0; index < scene.layers.size(); ++index)
        if (scene.layers[index] != scene.map().layers[index].visible)
            if (const auto layer = counterpartAs(from, LayerRef{scene.mapIndex, index}, to);
                layer && layer->map == map->map)
                result.layers[layer->layer] = scene.layers[index];
    return result;
}

bool showsTile(const Project& project, const TileKind& kind, const SheetTileRef& tile) {
    return kind.tileset && kind.look.still.rect == tile.rect &&
           project.tilesets[*kind.tileset].id == project.tilesets[tile.tileset].id;
}

std::vector<TileRef> usesOf(const Project& project, const std::function<bool(const TileKind&)>& wanted,
                            std::size_t limit) {
    std::vector<TileRef> uses;
    for (std::size_t m = 0; m < project.maps.size(); ++m) {
        const Map& map = project.maps[m];
        std::vector<bool> matches;
        matches.reserve(map.tileKinds.size());
        for (const TileKind& kind : map.tileKinds)
            matches.push_back(wanted(kind));
        for (std::size_t layer = 0; layer < map.layers.size() && uses.size() < limit && contains(matches, true);
             ++layer)
            forEachTile(map.layers[layer], [&](const TileSpot& spot) {
                if (matches[spot.kind] && uses.size() < limit)
                    uses.push_back({m, layer, spot});
            });
    }
    return uses;
}

std::map<PixelRect, std::size_t> useCounts(const Project& project, std::size_t tileset) {
    std::map<PixelRect, std::size_t> counts;
    const auto count = [&](std::optional<std::size_t> owner, const Look& look, std::size_t uses) {
        if (!owner || uses == 0 || project.tilesets[*owner].id != project.tilesets[tileset].id)
            return;
        if (look.still.drawable())
            counts[look.still.rect] += uses;
        for (const Key& frame : look.clip ? look.clip->frames() : std::span<const Key>{})
            if (frame.piece.drawable() && frame.piece.image == look.still.image && frame.piece.rect != look.still.rect)
                counts[frame.piece.rect] += uses;
    };
    std::vector<std::size_t> instances(project.definitions.size());
    for (const Map& map : project.maps) {
        for (const TileKind& kind : map.tileKinds)
            count(kind.tileset, kind.look, kind.uses);
        for (const Entity& entity : map.entities)
            if (entity.definition)
                ++instances[*entity.definition];
    }
    for (std::size_t i = 0; i < instances.size(); ++i)
        for (const Sprite& sprite : project.definitions[i].sprites)
            count(sprite.tileset, sprite.look, instances[i]);
    return counts;
}

std::optional<SheetTileRef> sheetTileFor(const Project& project, const LostTileId& id) {
    const auto index =
        project.format == Format::Lost ? indexOf(project.tilesets, &Tileset::number, id.order) : std::nullopt;
    if (!index)
        return std::nullopt;
    const Tileset& tileset = project.tilesets[*index];
    const auto definition = tileset.definitionAt(id.x, id.y);
    return SheetTileRef{*index,
                        definition ? definition->rect : PixelRect{id.x, id.y, tileset.tileSize.x, tileset.tileSize.y}};
}

std::optional<SheetTileRef> sheetTileForGid(const Project& project, std::size_t map, std::uint64_t gid) {
    for (std::size_t index = 0; index < project.tilesets.size() && std::in_range<int>(gid); ++index) {
        const Tileset& tileset = project.tilesets[index];
        if (tileset.map != map)
            continue;
        if (const Piece piece{tileset.image, tileset.variantRect(static_cast<std::int64_t>(gid) - *tileset.firstGid)};
            piece.drawable())
            return SheetTileRef{index, piece.rect};
    }
    return std::nullopt;
}

} // namespace tilescope
