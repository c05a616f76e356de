#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/inspect/appearance.hpp"
#include "panels/inspector/details.hpp"

#include <fmt/format.h>

namespace tilescope {

namespace {

/// The tiles in the cell on every layer that is made from the cell's, front to back.
std::vector<TileRef> derivedTilesAt(const Project& project, const CellRef& ref) {
    std::vector<TileRef> tiles;
    const std::vector<Layer>& layers = project.maps[ref.map].layers;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const Layer& layer = layers[index];
        if (layer.derivation && contains(layer.derivation->inputs, ref.layer))
            forEachTile(layer, boundsOf(layer.lattice.outlineOf(ref.cell)), layer.index.artReach,
                        [&](const TileSpot& spot) {
                            if (spot.cell == ref.cell)
                                tiles.push_back({ref.map, index, spot});
                        });
    }
    std::ranges::reverse(tiles);
    return tiles;
}

} // namespace

void drawDetails(Details& details, const CellRef& ref) {
    const Project& project = details.project();
    const CellType& type = typeOf(project, ref);
    if (!type.defined)
        ui::wrapped("Its layer does not define this value.", palette::of(Severity::Warning));
    {
        ui::Fields fields("cell");
        details.linkField(fields, "Layer", LayerRef{ref.map, ref.layer});
        fields.add("Position", fmt::format("{}  ·  cell {}", ui::pair(placeOf(project, ref).at), ui::pair(ref.cell)));
        if (fields.next("Value")) {
            ui::swatch(type.color);
            ui::fitted(type.label());
        }
        fields.add("Group", type.group);
        fields.add("On this layer", counted(type.count, "cell"));
    }

    const std::vector<TileRef> tiles = derivedTilesAt(project, ref);
    if (!tiles.empty())
        ui::section("Auto tiles in this cell");
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const auto onSheet = sheetTileOf(project, tiles[index]);
        if (ui::row(index, {project.maps[ref.map].layers[tiles[index].layer].name,
                            onSheet ? "tile " + project.tilesets[onSheet->tileset].labelOf(onSheet->rect) : "", false,
                            ui::accentColor}))
            details.navigator.select(tiles[index]);
    }
}

} // namespace tilescope
