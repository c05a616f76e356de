#include "model/inspect/counterpart.hpp"

#include "model/base/overloaded.hpp"
#include "model/collision/world.hpp"
#include "model/inspect/catalog.hpp"
#include "model/scene/placement.hpp"

namespace tilescope {
namespace {

/// What tells an item from others of its kind, whatever their order in the files.
std::string identityOf(const Project& project, const Item& item) {
    const Description description = describe(project, item);
    const auto map = mapOf(item);
    const Map* holder = map ? &project.maps[*map] : nullptr;

    std::string scope = holder == nullptr    ? ""
                        : holder->id.empty() ? holder->source.file + "\n" + holder->name
                                             : holder->id;
    if (const auto* ref = std::get_if<EntityRef>(&item))
        scope += "\n" + holder->keyOf(holder->entities[ref->entity]);
    return scope + "\n" +
           (description.id.empty() ? description.name + "\n" + description.source.file : std::string(description.id));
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

std::optional<Item> counterpart(const Project& from, const Item& item, const Project& to) {
    if (const auto* tile = std::get_if<TileRef>(&item)) {
        const auto layer = counterpartAs(from, LayerRef{tile->map, tile->layer}, to);
        if (const auto spot = layer && !tile->spot.free
                                  ? cellSpot(to.maps[layer->map].layers[layer->layer], tile->spot.cell)
                                  : std::nullopt)
            return TileRef{layer->map, layer->layer, *spot};
        const auto found = layer ? tileAt(to, *layer, tile->spot.corner) : std::nullopt;
        return found ? std::optional<Item>(*found) : std::nullopt;
    }
    if (const auto* cell = std::get_if<CellRef>(&item)) {
        const auto layer = counterpartAs(from, LayerRef{cell->map, cell->layer}, to);
        const Layer* now = layer ? &to.maps[layer->map].layers[layer->layer] : nullptr;
        return now != nullptr && now->cells && now->cells->at(cell->cell) != nullptr
                   ? std::optional<Item>(CellRef{layer->map, layer->layer, cell->cell})
                   : std::nullopt;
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

} // namespace tilescope
