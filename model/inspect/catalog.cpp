#include "model/inspect/catalog.hpp"

namespace tilescope {
namespace {

/// The cell of the layer that a finding is placed at, if it is about the cells.
std::optional<CellRef> cellFrom(const Project& project, LayerRef ref, const Source& source,
                                const std::optional<Place>& place) {
    const Layer& layer = project.maps[ref.map].layers[ref.layer];
    if (!place || !layer.cells || !layer.cells->source.holds(source))
        return std::nullopt;
    const Cell cell = layer.lattice.cellAt(place->at - layer.offset);
    return layer.cells->at(cell) != nullptr ? std::optional(CellRef{ref.map, ref.layer, cell}) : std::nullopt;
}

/// The tile of the layer that `source` lies in.
std::optional<TileRef> tileFrom(const Project& project, LayerRef ref, const Source& source,
                                const std::optional<Place>& place) {
    const Layer& layer = project.maps[ref.map].layers[ref.layer];
    if (!layer.addressing.container.holds(source))
        return std::nullopt;
    std::optional<TileRef> found;
    const Rect area = place ? Rect::around(place->at - layer.offset, 1) : Rect::everywhere();
    forEachTile(layer, area, layer.index.artReach, [&](const TileSpot& spot) {
        if ((!found || (place && placeOf(project, TileRef{ref.map, ref.layer, spot}).at == place->at)) &&
            tileSource(layer, spot).holds(source))
            found = TileRef{ref.map, ref.layer, spot};
    });
    return found;
}

} // namespace

std::optional<Item> itemAt(const Project& project, const Source& source, const std::optional<Place>& place) {
    std::optional<Item> best;
    std::size_t depth = 0;
    forEachItem(project, [&](const Item& item) {
        if (const auto* ref = std::get_if<DefinitionRef>(&item);
            ref != nullptr && !project.definitions[ref->definition].declared)
            return; // its source is that of what it was made from
        if (const Source own = describe(project, item).source;
            own.holds(source) && (!best || own.pointer.size() > depth)) {
            best = item;
            depth = own.pointer.size();
        }
    });
    if (const auto* layer = best ? std::get_if<LayerRef>(&*best) : nullptr) {
        if (const auto tile = tileFrom(project, *layer, source, place))
            return *tile;
        if (const auto cell = cellFrom(project, *layer, source, place))
            return *cell;
    }
    return best;
}

std::optional<TileRef> tileAt(const Project& project, LayerRef layer, Vec2 point) {
    const Map& map = project.maps[layer.map];
    const Layer& tiles = map.layers[layer.layer];
    std::optional<TileRef> top;
    forEachTile(tiles, Rect::around(point, 0), tiles.index.artReach, [&](const TileSpot& spot) {
        if (tileHolds(map, tiles, spot, point))
            top = TileRef{layer.map, layer.layer, spot};
    });
    return top;
}

} // namespace tilescope
