#pragma once

#include "model/project/clip.hpp"

#include <map>

namespace tilescope {

/// What a tileset says about one of its tiles.
struct TileDefinition {
    PixelRect rect;
    std::string name;
    std::string type;
    /// Measured from the corner of a box of `colliderBox`, within which they flip.
    std::vector<Collider> colliders;
    Vec2 colliderBox{0, 0};
    Properties properties;
    /// Lost's per-tile frames.
    std::shared_ptr<const Clip> clip;
    Source source;
};

/// A tile's part in a Lost terrain or a tilemap-editor autotile rule.
struct TerrainTile {
    PixelRect rect;
    /// Bit `row * 3 + column` is set where the terrain is, in a 3 x 3 grid around the tile.
    unsigned mask = 0;
    std::optional<double> weight;
};

struct Terrain {
    std::string name;
    std::vector<TerrainTile> tiles;
};

struct Tileset {
    /// Stays the same between exports: Lost's id, or the image's path.
    Id id;
    std::string name;
    /// How tiles name it: Lost's `order`, or tilemap-editor's `ttype`.
    std::int64_t number = 0;
    /// tilemap-editor lists tilesets per map.
    std::optional<std::size_t> map;
    /// Null if it is missing or damaged.
    const Image* image = nullptr;
    /// The whole sheet at each step of a Lost animated tileset.
    std::vector<const Image*> frames;
    /// A tilemap-editor `animation` block in words; empty if there is none.
    std::string animationSummary;
    /// A tilemap-editor sheet of objects, which is not cut into tiles.
    bool holdsObjects = false;
    Size tileSize{1, 1};
    std::optional<std::int64_t> firstGid;
    /// Into `Project::shapeFiles`.
    std::optional<std::size_t> tileShapes, regionShapes;
    /// By the top-left corner in the image, as (x, y).
    std::map<std::pair<int, int>, std::shared_ptr<const TileDefinition>> tiles;
    std::vector<Terrain> terrains;
    Properties properties;
    Source source;

    int columns() const { return std::max(1, image != nullptr ? image->size.x / tileSize.x : 1); }
    /// The cell of a tilemap-editor variant, which may lie outside the image.
    PixelRect variantRect(std::int64_t variant) const;
    std::int64_t variantOf(const PixelRect& rect) const {
        return std::int64_t{rect.y / tileSize.y} * columns() + rect.x / tileSize.x;
    }
    std::shared_ptr<const TileDefinition> definitionAt(int x, int y) const;
};

/// Cell `index` of a sheet that is cut in rows of `columns` cells from `origin`.
PixelRect gridCell(std::int64_t index, int columns, Size cellSize, Size origin = {0, 0});

/// The fields of a Lost tile id.
struct LostTileId {
    int x = 0, y = 0;
    int order = 0;
    bool flipX = false, flipY = false;
    /// Bits 48 to 63, which have no meaning.
    unsigned reserved = 0;

    static LostTileId decode(std::uint64_t id);
    std::uint64_t encode() const;
};

/// Decimal, or hexadecimal after "0x".
std::optional<std::uint64_t> parseTileId(std::string_view text);

/// How a tilemap-editor tile names its picture.
struct EditorTileId {
    /// An index, or a legacy path.
    std::variant<std::int64_t, std::string> ttype;
    std::int64_t variant = 0;
    /// As stored in the file.
    std::optional<std::int64_t> gid;
    bool operator==(const EditorTileId&) const = default;
};

enum class TileFault {
    None,
    /// The tileset or its image did not load, which is reported there.
    TilesetUnavailable,
    TilesetMissing,
    OutsideImage
};

/// One distinct tile of a map. Cells hold positions in the map's list of these.
struct TileKind {
    std::variant<std::uint64_t, EditorTileId> raw;
    std::optional<std::size_t> tileset;
    std::shared_ptr<const TileDefinition> definition;
    Look look;
    Flip flip;
    /// Set on the placement itself.
    Properties properties;
    TileFault fault = TileFault::None;
    /// Its `anim_clip` property names no clip.
    bool clipMissing = false;
    std::size_t uses = 0;

    std::span<const Collider> colliders() const {
        return definition ? std::span(definition->colliders) : std::span<const Collider>{};
    }
};

/// The tile's `anim_clip` property, from its placement or else its definition; null if it has none.
const Value* tileClipName(const TileKind& kind);

} // namespace tilescope
