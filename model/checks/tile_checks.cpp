#include "model/base/overloaded.hpp"
#include "model/base/text.hpp"
#include "model/checks/check.hpp"
#include "model/scene/placement.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

void checkMap(const Project& project, std::size_t index, FindingSink& sink) {
    const Map& map = project.maps[index];
    std::vector<std::vector<TileFlaw>> flaws;
    flaws.reserve(map.tileKinds.size());
    for (const auto& [kind, uses] : map.tileKinds)
        flaws.push_back(uses > 0 ? flawsOf(project.tilesets, *kind) : std::vector<TileFlaw>{});
    if (std::ranges::all_of(flaws, &std::vector<TileFlaw>::empty))
        return;

    std::unordered_map<const TileFlaw*, std::size_t> findings;
    forEachTile(project, index, [&](const TileRef& tile) {
        const Layer& layer = map.layers[tile.layer];
        const TileSpot& spot = tile.spot;
        for (const TileFlaw& flaw : flaws[spot.kind]) {
            const auto known = findings.find(&flaw);
            if ((flaw.needsCollision && !layer.collides) ||
                (known != findings.end() && sink.countIfFull(known->second)))
                continue;
            const std::string position = pointText(spot.free ? spot.corner : Vec2(spot.cell));
            findings[&flaw] =
                sink.add({flaw.code, tileSource(layer, spot),
                          fmt::format("Tile {} of layer \"{}\" {}", position, layer.name, flaw.problem), flaw.subject,
                          (layer.id.empty() ? layer.name : layer.id) + "/" + position, placeOf(project, tile)});
        }
    });
}

} // namespace

void checkTiles(const Project& project, FindingSink& sink) {
    for (std::size_t map = 0; map < project.maps.size(); ++map)
        checkMap(project, map, sink);
}

void checkCells(const Project& project, FindingSink& sink) {
    for (std::size_t map = 0; map < project.maps.size(); ++map) {
        for (std::size_t index = 0; index < project.maps[map].layers.size(); ++index) {
            const Layer& layer = project.maps[map].layers[index];
            if (!layer.cells || std::ranges::all_of(layer.cells->types, &CellType::defined))
                continue;
            std::map<std::int64_t, std::size_t> findings;
            layer.cells->forEach([&](Cell cell, const CellType& type) {
                if (type.defined || (findings.contains(type.value) && sink.countIfFull(findings[type.value])))
                    return;
                findings[type.value] =
                    sink.add({Code::CellUndefined, layer.cells->sourceOf(cell),
                              fmt::format("Cell {} of layer \"{}\" has the value {}, which the layer does not define; "
                                          "define it again, or repaint the cell",
                                          pointText(cell), layer.name, type.value),
                              fmt::format("{}/{}", layer.name, type.value), layer.id + "/" + pointText(cell),
                              placeOf(project, CellRef{map, index, cell})});
            });
        }
    }
}

} // namespace tilescope
