#include "model/diff/collision_changes.hpp"

#include "model/diff/fact_text.hpp"
#include "model/scene/placement.hpp"

namespace tilescope {

std::vector<std::pair<std::size_t, Rect>> areasWithNewShapes(const Project& before, const Project& after) {
    const auto editions = editionsOf(before, after);
    std::map<std::string, std::string> oldShapes;
    for (const Map& map : before.maps)
        for (const TileKind& kind : map.tileKinds)
            oldShapes[tileKey(editions.first, kind)] = collidersText(before, kind.colliders());

    std::vector<std::pair<std::size_t, Rect>> areas;
    for (std::size_t map = 0; map < after.maps.size(); ++map) {
        std::vector<bool> reshaped;
        for (const TileKind& kind : after.maps[map].tileKinds) {
            const auto old = oldShapes.find(tileKey(editions.second, kind));
            reshaped.push_back(old != oldShapes.end() && old->second != collidersText(after, kind.colliders()));
        }
        if (std::ranges::find(reshaped, true) != reshaped.end())
            forEachTile(after, map, [&](const TileRef& tile) {
                if (reshaped[tile.spot.kind])
                    areas.emplace_back(map, tileBounds(kindOf(after, tile), placeOf(after, tile).at));
            });
    }
    return areas;
}

} // namespace tilescope
