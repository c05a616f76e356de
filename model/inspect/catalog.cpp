#include "model/inspect/catalog.hpp"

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

} // namespace tilescope
