#pragma once

#include "model/findings/codes.hpp"
#include "model/project/clip.hpp"
#include "model/project/property.hpp"

#include <map>

namespace tilescope {

/// What a tileset says about one of its tiles.
struct TileDefinition {
    /// Its place on the tileset's sheet.
    PixelRect rect;
    /// Only in a collection: its id, and the picture that it has for itself.
    struct Own {
        std::int64_t id = 0;
        Piece piece;
    };
    std::optional<Own> own;
    std::string name;
    std::string type;
    /// Measured from the corner of a box of `colliderBox`, within which they flip.
    std::vector<Collider> colliders;
    Vec2 colliderBox{0, 0};
    Properties properties;
    Inheritance inherited;
    Properties extras;
    /// The frames that it plays wherever it is placed.
    std::shared_ptr<const Clip> clip;
    Source source;
};

/// A tile's part in a terrain, an autotile rule or a Wang set.
struct TerrainTile {
    PixelRect rect;
    /// Bit `row * 3 + column` is set where the terrain is, in a 3 x 3 grid around the tile.
    unsigned mask = 0;
    std::optional<double> weight;
};

struct TerrainSet {
    std::string name;
    std::vector<TerrainTile> tiles;
    /// It is kept among the settings of the editor, so that changing it does not change the level.
    bool isEditorSetting = false;
};

/// Pixels around a sheet's tiles, and between them.
struct SheetGaps {
    int margin = 0, spacing = 0;
};

/// How people tell a tileset's tiles apart.
enum class TileNaming { ByCorner, ById };

/// A sheet that is cut into tiles, or a collection of separate pictures. Those of a collection are laid out side by
/// side, so that a rectangle of the sheet names a tile in either kind.
struct Tileset {
    /// Empty unless the editor gives it one, which outlasts a rename.
    Id id;
    std::string name;
    /// Its name is no more than the stem of its image.
    bool namedAfterImage = false;
    /// Its position among the tilesets, where tiles name it by that.
    std::int64_t number = 0;
    /// Set if it is part of one map.
    std::optional<std::size_t> map;

    /// Null if it is missing or damaged, and in a collection.
    const Image* image = nullptr;
    /// Is drawn for the tiles that `image` cannot give: placeholders for a sheet that is built into the editor, or the
    /// image with its edges extended, for tiles that hang over them.
    std::shared_ptr<const Image> substitute;
    /// Where the image is, or should be.
    std::string imagePath;
    /// The size of a sheet that has no image.
    Size statedSize{0, 0};
    /// The whole sheet at each step of a Lost animated tileset.
    std::vector<const Image*> frames;
    /// A tilemap-editor `animation` block in words; empty if there is none.
    std::string animationSummary;
    /// A tilemap-editor sheet of objects, which is not cut into tiles.
    bool holdsObjects = false;
    Size tileSize{1, 1};
    /// Nothing if the editor knows of none.
    std::optional<SheetGaps> gaps;
    /// The columns and rows that ids count in, if the file gives them. They may take in partial tiles.
    std::optional<Size> statedGrid;
    TileNaming naming = TileNaming::ByCorner;
    /// For a collection: where on the sheet the tile with each id is.
    std::optional<std::map<std::int64_t, PixelRect>> collection;

    /// Into `Project::shapeFiles`.
    std::optional<std::size_t> tileShapes, regionShapes;
    /// By the top-left corner on the sheet, as (x, y).
    std::map<std::pair<int, int>, std::shared_ptr<const TileDefinition>> tiles;
    std::vector<TerrainSet> terrains;
    Properties properties;
    Inheritance inherited;
    /// What each of its tiles inherits.
    Inheritance handedDown;
    /// How the files number it. That is shown, but is no change of the level.
    Properties numbering;
    /// What else the file says of it, which is shown and compared but has no other effect.
    Properties extras;
    Source source;

    /// The same for two tilesets that are one to a user, as when several maps each list one image.
    const std::string& identity() const { return !id.empty() ? id : !imagePath.empty() ? imagePath : name; }
    Size size() const { return image != nullptr ? image->size : statedSize; }
    bool isBuiltIn() const { return image == nullptr && substitute; }
    /// The columns and rows of a sheet: those that are stated, or else those of its whole tiles.
    Size grid() const;
    /// On a sheet the result may lie outside the image. It is empty for an id that a collection lacks.
    PixelRect rectOf(std::int64_t tileId) const;
    std::int64_t idOf(const PixelRect& rect) const;
    /// "16,32" or "5", as `naming` has it.
    std::string labelOf(const PixelRect& rect) const;
    Piece pieceOf(const PixelRect& rect) const;
    /// The place of the first tile that shows this piece, if any does.
    std::optional<PixelRect> rectShowing(const Piece& piece) const;
    std::shared_ptr<const TileDefinition> definitionAt(int x, int y) const;
};

/// Cell `index` of a sheet that is cut in rows of `columns` cells from `origin`.
PixelRect gridCell(std::int64_t index, int columns, Size cellSize, Size origin = {0, 0});

/// Decimal, or hexadecimal after "0x".
std::optional<std::uint64_t> parseTileId(std::string_view text);

enum class TileFault {
    None,
    /// The tileset or its image did not load, which is reported there.
    TilesetUnavailable,
    TilesetMissing,
    OutsideImage,
    /// Its tileset has no tile with its id.
    UnknownId
};

/// One of the values by which a file names a tile, such as its gid.
struct TileKey {
    std::string_view name;
    Value value;
    /// Set if the file says something else than `value`; null if it says nothing.
    std::optional<Value> written;
};

/// Something that is wrong with every tile of one kind, and is reported wherever one is placed.
struct TileFlaw {
    Code code = Code::TileTilesetMissing;
    /// As `Defect::subject`.
    std::string subject;
    /// The rest of a sentence that begins with the tile.
    std::string problem;
    /// Whether it matters only on a layer that collides.
    bool needsCollision = false;

    /// For a tile that names its tileset by a field with this value, in vain.
    static TileFlaw noTileset(std::string_view field, std::string_view value);
};

/// One distinct tile. Cells hold positions in their map's list of these.
struct TileKind {
    std::vector<TileKey> keys;
    /// The number that `Format::TileNumbers::bits` decode.
    std::optional<std::uint64_t> packed;
    std::optional<std::size_t> tileset;
    /// Its id in the tileset, if the file names it by that.
    std::optional<std::int64_t> localId;
    std::shared_ptr<const TileDefinition> definition;
    Look look;
    Flip flip;
    /// From the flipped picture to the corner of its cell: any offset, stretch or turn.
    Transform fit;
    float opacity = 1;
    /// Set on the placement itself.
    Properties properties;
    TileFault fault = TileFault::None;
    std::vector<TileFlaw> flaws;

    PixelRect onSheet() const { return definition && definition->own ? definition->rect : look.still.rect; }
    /// Null if it has no such key.
    const Value* key(std::string_view name) const;
    std::span<const Collider> colliders() const {
        return definition ? std::span(definition->colliders) : std::span<const Collider>{};
    }
};

/// Its own, and the one that follows from lying outside its image.
std::vector<TileFlaw> flawsOf(std::span<const Tileset> tilesets, const TileKind& kind);

} // namespace tilescope
