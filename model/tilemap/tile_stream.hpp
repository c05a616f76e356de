#pragma once

#include "model/tilemap/context.hpp"

namespace tilescope::tilemap {

/// How a tile names its picture.
struct EditorTileId {
    /// An index, or a legacy path.
    std::variant<std::int64_t, std::string> ttype;
    std::int64_t variant = 0;
    /// As stored in the file.
    std::optional<std::int64_t> gid;
    bool operator==(const EditorTileId&) const = default;
};

/// A distinct tile as the file gives it, before the tilesets are known.
struct RawTile {
    EditorTileId id;
    Flip flip;
    Properties properties;
    bool operator==(const RawTile&) const = default;
};

/// Takes a map's tiles while the file is parsed, straight into grids.
class TileStream {
public:
    struct Collected {
        TileGrid grid;
        std::map<std::pair<int, int>, std::string> irregularKeys;
    };

    explicit TileStream(JsonFile& file);
    TileStream(const TileStream&) = delete;
    TileStream& operator=(const TileStream&) = delete;
    ~TileStream() = default;

    std::span<const BulkRoute> routes() const { return routes_; }
    /// In the order that `KindIndex` counts them.
    const std::vector<RawTile>& kinds() const { return kinds_; }
    /// Reports a number that is not finite, while the file is being parsed.
    void takeNonFinite(JsonTree::NodeIndex node);
    /// The tiles of the layer at this position in the file.
    Collected takeLayer(std::size_t position) { return std::move(layers_[position]); }
    /// The tiles of `data.ongrid`, and the findings about them, which count only if the map has no layers.
    Collected takeLegacyLayer();

private:
    enum class Form { Layer, Legacy };

    void take(const Field& field, Form form, Collected& into);
    void place(const Field& field, Cell cell, std::int64_t variant, Collected& into);
    KindIndex kindOf(RawTile tile);

    JsonFile& file_;
    std::vector<BulkRoute> routes_;
    std::map<std::size_t, Collected> layers_;
    Collected legacy_;
    FindingSink legacyFindings_;
    std::vector<RawTile> kinds_;
    std::unordered_multimap<std::uint64_t, KindIndex> kindsByHash_;
};

} // namespace tilescope::tilemap
