#pragma once

#include "model/scene/scene.hpp"

// An item is anything that can be selected. Each is a set of positions in one project's lists.
namespace tilescope {

struct MapRef {
    std::size_t map = 0;
    bool operator==(const MapRef&) const = default;
};
struct LayerRef {
    std::size_t map = 0, layer = 0;
    bool operator==(const LayerRef&) const = default;
};
struct TileRef {
    std::size_t map = 0, layer = 0;
    TileSpot spot;
    bool operator==(const TileRef&) const = default;
};
struct EntityRef {
    std::size_t map = 0, entity = 0;
    bool operator==(const EntityRef&) const = default;
};
struct PictureRef {
    std::size_t map = 0, layer = 0, picture = 0;
    bool operator==(const PictureRef&) const = default;
};
struct ColliderRef {
    std::variant<MapRef, TileRef, EntityRef> owner;
    /// Among the owner's colliders.
    std::size_t collider = 0;
    bool operator==(const ColliderRef&) const = default;
};
struct PointRef {
    std::size_t map = 0, point = 0;
    bool operator==(const PointRef&) const = default;
};
struct NodeRef {
    std::size_t map = 0, node = 0;
    bool operator==(const NodeRef&) const = default;
};
struct TilesetRef {
    std::size_t tileset = 0;
    bool operator==(const TilesetRef&) const = default;
};
/// A tile in its sheet, rather than on a map.
struct SheetTileRef {
    std::size_t tileset = 0;
    PixelRect rect;
    bool operator==(const SheetTileRef&) const = default;
};
struct DefinitionRef {
    std::size_t definition = 0;
    bool operator==(const DefinitionRef&) const = default;
};
struct ClipRef {
    std::size_t clip = 0;
    bool operator==(const ClipRef&) const = default;
};
struct CharacterRef {
    std::size_t character = 0;
    bool operator==(const CharacterRef&) const = default;
};
struct ShapeFileRef {
    std::size_t file = 0;
    bool operator==(const ShapeFileRef&) const = default;
};
struct PresetRef {
    std::size_t preset = 0;
    bool operator==(const PresetRef&) const = default;
};
struct FileRef {
    std::size_t file = 0;
    bool operator==(const FileRef&) const = default;
};

using Item = std::variant<MapRef, LayerRef, TileRef, EntityRef, PictureRef, ColliderRef, PointRef, NodeRef, TilesetRef,
                          SheetTileRef, DefinitionRef, ClipRef, CharacterRef, ShapeFileRef, PresetRef, FileRef>;

struct Description {
    /// "tile", "entity", "collider" and so on.
    std::string_view kind;
    std::string name;
    Source source;
};
Description describe(const Project& project, const Item& item);

/// Nothing for what is not on a map.
std::optional<std::size_t> mapOf(const Item& item);
/// Where the item is drawn; empty if it is not on the scene's map. A path is an outline that retraces its steps.
std::vector<Polygon> outlineOf(const Scene& scene, const Item& item);
/// Empty if the item is not on the scene's map.
Rect boundsOf(const Scene& scene, const Item& item);

/// What the item shows, if it is a tile or has sprites; an animated sprite is preferred.
const Look* lookOf(const Project& project, const Item& item);
/// The clip that the item is or plays.
std::shared_ptr<const Clip> clipOf(const Project& project, const Item& item);
/// The position that staggers the item's animation.
Cell staggerPosition(const Project& project, const Item& item);
/// The origin that the first sprite to play the clip gives it, in fractions of the frame.
Vec2 originOf(const Project& project, const Clip& clip);
/// The tileset tile that the item is or shows.
std::optional<SheetTileRef> sheetTileOf(const Project& project, const Item& item);

inline const TileKind& kindOf(const Project& project, const TileRef& tile) {
    return project.maps[tile.map].tileKinds[tile.spot.kind];
}
/// A tilemap-editor tile's `firstgid + variant`.
std::optional<std::int64_t> gidOf(const Project& project, const TileKind& kind);
/// Its own name, or else its definition's.
std::string nameOf(const Project& project, const Entity& entity);

} // namespace tilescope
