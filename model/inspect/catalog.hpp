#pragma once

#include "model/inspect/item.hpp"

#include <functional>

// Ways to find items: all of them, by source, by id, by use, and again after a reload.
namespace tilescope {

/// Visits everything that has a name or an id: all but the tiles on maps and the colliders of tiles and entities.
void forEachItem(const Project& project, const std::function<void(const Item&)>& visit);

/// The item that a place in a file belongs to: the innermost whose own source holds it, or else the file.
/// `place` finds a tile without searching its layer.
std::optional<Item> itemAt(const Project& project, const Source& source,
                           const std::optional<Place>& place = std::nullopt);
/// The tile that is drawn on top at a point of a layer, which leaves out the layer's shift.
std::optional<TileRef> tileAt(const Project& project, LayerRef layer, Vec2 point);

/// What a ref from a thing on `map` means: something on that map if there is one, else anything with that id.
std::optional<Item> resolveRef(const Project& project, std::size_t map, const Id& id);
/// All that the entity's refs and ref properties point at.
std::vector<Item> refsFrom(const Project& project, EntityRef entity);
std::vector<EntityRef> refsTo(const Project& project, const Item& target);
std::vector<EntityRef> instancesOf(const Project& project, DefinitionRef definition);

/// The same thing in another load of the project, by id or name, if it is still there.
std::optional<Item> counterpart(const Project& from, const Item& item, const Project& to);

/// The same view of the same map. Layers keep their visibility only where it was changed from the file's.
std::optional<Scene> counterpart(const Scene& scene, const Project& to);

/// Whether `kind` is that tile of the sheet, however it is flipped.
bool showsTile(const Project& project, const TileKind& kind, const SheetTileRef& tile);
/// At most `limit`, map by map.
std::vector<TileRef> usesOf(const Project& project, const std::function<bool(const TileKind&)>& wanted,
                            std::size_t limit);
/// How often each rectangle of the tileset's image is used by tiles, sprites and objects, in all maps.
std::map<PixelRect, std::size_t> useCounts(const Project& project, std::size_t tileset);
/// The tile of the sheet that a Lost id means.
std::optional<SheetTileRef> sheetTileFor(const Project& project, const LostTileId& id);

/// The tile that a tilemap-editor gid means on a map.
std::optional<SheetTileRef> sheetTileForGid(const Project& project, std::size_t map, std::uint64_t gid);

} // namespace tilescope
