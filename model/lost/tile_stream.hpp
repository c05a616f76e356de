#pragma once

#include "model/lost/context.hpp"

namespace tilescope::lost {

/// Takes a map's chunks and free tiles while the file is parsed. They are placed afterwards, because a layer may give
/// its chunk size after its chunks.
class TileStream {
public:
    explicit TileStream(const JsonFile& file);
    TileStream(const TileStream&) = delete;
    TileStream& operator=(const TileStream&) = delete;
    ~TileStream() = default;

    std::span<const BulkRoute> routes() const { return routes_; }
    /// The distinct tile ids, in the order that `KindIndex` counts them.
    const std::vector<std::uint64_t>& ids() const { return ids_; }
    /// Gives `layer` the tiles of the layer that `field` describes.
    void fill(Layer& layer, const Field& field);

private:
    struct Chunk {
        std::string key;
        /// Each a kind plus one, or 0.
        std::vector<KindIndex> cells;
    };
    struct Collected {
        std::vector<Chunk> chunks;
        std::vector<FreeTile> freeTiles;
    };

    void takeChunk(const Field& field);
    void takeFreeTile(const Field& field);
    KindIndex kindOf(std::uint64_t id);
    /// The keys that are not spelled as "3,4", by the position of their chunk.
    using IrregularKeys = std::map<std::pair<int, int>, std::string>;
    void placeChunk(Layer& layer, const Chunk& chunk, IrregularKeys& irregular) const;

    const JsonFile& file_;
    std::vector<BulkRoute> routes_;
    /// By the layer's position in the file.
    std::map<std::size_t, Collected> layers_;
    std::vector<std::uint64_t> ids_;
    std::unordered_map<std::uint64_t, KindIndex> kinds_;
};

} // namespace tilescope::lost
