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

} // namespace tilescope
