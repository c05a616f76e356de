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
        project.format.packsTileIds ? indexOf(project.tilesets, &Tileset::number, id.order) : std::nullopt;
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
