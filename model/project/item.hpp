#pragma once

#include "model/project/project.hpp"

// An item is anything that can be selected. Each is a set of positions in one project's lists.

namespace tilescope {

/// One tile on a layer.
struct TileSpot {
    /// For a free tile, the cell that its corner is in.
    Cell cell{0, 0};
    /// Into `Layer::freeTiles`.
    std::optional<std::size_t> free;
    Vec2 corner{0, 0};
    KindIndex kind = 0;
    bool operator==(const TileSpot&) const = default;
};

struct MapRef {
    std::size_t map = 0;
    bool operator==(const MapRef&) const = default;
};
struct LayerRef {
    std::size_t map = 0, layer = 0;
    bool operator==(const LayerRef&) const = default;
};
struct GroupRef {
    std::size_t map = 0, group = 0;
    bool operator==(const GroupRef&) const = default;
};

struct TileRef {
    std::size_t map = 0, layer = 0;
    TileSpot spot;
    bool operator==(const TileRef&) const = default;
};
/// A cell of `Layer::cells` that is not empty.
struct CellRef {
    std::size_t map = 0, layer = 0;
    Cell cell{0, 0};
    bool operator==(const CellRef&) const = default;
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
struct TypeRef {
    std::size_t type = 0;
    bool operator==(const TypeRef&) const = default;
};

struct WorldRef {
    std::size_t world = 0;
    bool operator==(const WorldRef&) const = default;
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
                          SheetTileRef, DefinitionRef, ClipRef, CharacterRef, ShapeFileRef, PresetRef, FileRef,
                          GroupRef, TypeRef, WorldRef, CellRef>;

inline const TileKind& kindOf(const Project& project, const TileRef& tile) {
    return project.maps[tile.map].tileKinds[tile.spot.kind];
}

inline const CellType& typeOf(const Project& project, const CellRef& ref) {
    const CellType* type = project.maps[ref.map].layers[ref.layer].cells->at(ref.cell);
    assert(type != nullptr);
    return *type;
}

} // namespace tilescope
