#include "model/inspect/uses.hpp"

#include "model/base/lookup.hpp"

namespace tilescope {

std::vector<EntityRef> instancesOf(const Project& project, DefinitionRef definition) {
    std::vector<EntityRef> instances;
    for (std::size_t map = 0; map < project.maps.size(); ++map)
        for (std::size_t entity = 0; entity < project.maps[map].entities.size(); ++entity)
            if (project.maps[map].entities[entity].definition == definition.definition)
                instances.push_back({map, entity});
    return instances;
}

bool showsTile(const Project& project, const TileKind& kind, const SheetTileRef& tile) {
    return kind.tileset && kind.onSheet() == tile.rect &&
           project.tilesets[*kind.tileset].identity() == project.tilesets[tile.tileset].identity();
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
    const Tileset& sheet = project.tilesets[tileset];
    const auto count = [&](std::optional<std::size_t> owner, const Look& look, PixelRect own, std::size_t uses) {
        if (!owner || uses == 0 || project.tilesets[*owner].identity() != sheet.identity())
            return;
        if (!own.empty()) // a broken tile is in use too
            counts[own] += uses;
        for (const Key& frame : look.clip ? look.clip->frames() : std::span<const Key>{})
            if (const auto rect = sheet.rectShowing(frame.piece); frame.piece.drawable() && rect && rect != own)
                counts[*rect] += uses;
    };
    std::vector<std::size_t> instances(project.definitions.size());
    for (const Map& map : project.maps) {
        for (const auto& [kind, uses] : map.tileKinds)
            count(kind->tileset, kind->look, kind->onSheet(), uses);
        for (const Entity& entity : map.entities) {
            if (entity.definition)
                ++instances[*entity.definition];
            if (entity.figure && entity.figure->art)
                count(entity.figure->art->tileset, {.still = entity.figure->art->piece}, entity.figure->art->piece.rect,
                      1);
        }
    }
    for (std::size_t i = 0; i < instances.size(); ++i)
        for (const Sprite& sprite : project.definitions[i].sprites)
            count(sprite.tileset, sprite.look, sprite.onSheet.value_or(sprite.look.still.rect), instances[i]);
    return counts;
}

} // namespace tilescope
