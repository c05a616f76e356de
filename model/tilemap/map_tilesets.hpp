#pragma once

#include "model/tilemap/tile_stream.hpp"

namespace tilescope::tilemap {

/// The `animation` of a tileset or an object.
struct AnimationBlock {
    /// Frames from the first, in order: multiples of the stride, or an object's own list.
    std::vector<std::int64_t> steps;
    double frameMs = 0;
    bool loop = true;
    bool staggered = false;
    /// Object sheets only; 0 where it is not given.
    Size frameSize{0, 0};
    Source source;
};

enum class BlockOwner { Tileset, Object };
/// Nothing if it is absent. What the editor would supply for a missing part is used, and reported.
std::optional<AnimationBlock> readAnimationBlock(const Field& field, BlockOwner owner);

/// The tilesets of the map being read. They are appended to the project's.
class MapTilesets {
public:
    struct Entry {
        /// Into `Project::tilesets`.
        std::size_t index = 0;
        /// As written.
        std::string path;
        bool holdsObjects = false;
        std::optional<AnimationBlock> animation;
        std::int64_t firstGid = 0;
    };

    MapTilesets(Context& context, const Field& resources, Size tileSize);

    /// Null if `ttype` names none.
    const Entry* find(const std::variant<std::int64_t, std::string>& ttype) const;
    const Tileset& tilesetOf(const Entry& entry) const { return context_.project.tilesets[entry.index]; }
    std::vector<NumberedTileset> numbered() const;
    TileKind kindOf(const RawTile& tile);
    /// Adds to the project the tile clips that this map's tilesets can show.
    void publishClips();

private:
    void read(const Field& field);
    void checkCounts(const Field& field, const Tileset& tileset);
    const Entry* findSheet(std::string_view name) const;
    std::shared_ptr<const Clip> cut(const TileClip& clip, Piece fallback) const;
    /// The collision file whose shapes the runtime's default lookup would give this tile, though they are another's.
    const ShapeFile* ghostOwner(const Tileset& own, std::int64_t variant) const;
    std::vector<TileFlaw> flawsOf(const EditorTileId& id, const Entry& entry) const;
    void animate(TileKind& kind, const Entry& entry);

    Context& context_;
    std::string mapFile_;
    Size tileSize_;
    std::vector<Entry> entries_;
    /// The sum of the tile counts so far; nothing once one is unknown.
    std::optional<std::int64_t> nextGid_ = 0;
};

/// Pairs a tileset with its collision files, and fills in its tiles from those and from `tileProperties`.
void defineTiles(Context& context, Tileset& tileset, const Field& tileProperties);
/// Gives the map's tilesets their autotile rules. `firstTileset` is the project's index of the map's first.
void readAutotiles(Context& context, const Field& projectState, std::size_t firstTileset);

} // namespace tilescope::tilemap
