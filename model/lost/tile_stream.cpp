#include "model/lost/tile_stream.hpp"

#include "model/base/limits.hpp"
#include "model/base/text.hpp"

#include <fmt/core.h>

namespace tilescope::lost {
namespace {

constexpr int documentedChunkSide = 8;

std::optional<Cell> parseChunkKey(std::string_view key, Size chunkSize) {
    const std::vector<std::string_view> parts = split(key, ',');
    const auto x = parseInteger(parts.front());
    const auto y = parseInteger(parts.back());
    const auto inReach = [](std::optional<std::int64_t> chunk, int side) {
        return chunk > -limits::cell / side && chunk < limits::cell / side;
    };
    return parts.size() == 2 && inReach(x, chunkSize.x) && inReach(y, chunkSize.y) ? std::optional(Cell{*x, *y})
                                                                                   : std::nullopt;
}

} // namespace

TileStream::TileStream(const JsonFile& file)
    : file_(file),
      routes_{{{"layers", "*", "chunks"}, [this](JsonTree::NodeIndex node) { takeChunk(Field(file_, node)); }},
              {{"layers", "*", "tiles"}, [this](JsonTree::NodeIndex node) { takeFreeTile(Field(file_, node)); }}} {}

KindIndex TileStream::kindOf(std::uint64_t id) {
    const auto [entry, isNew] = kinds_.try_emplace(id, static_cast<KindIndex>(ids_.size()));
    if (isNew)
        ids_.push_back(id);
    return entry->second;
}

void TileStream::takeChunk(const Field& field) {
    if (!field.parent().isObject())
        return; // reported for the layer
    if (!field.isArray()) {
        field.report(Code::ChunkInvalid,
                     fmt::format("Chunk \"{}\" is {}; it must be an array of tile ids", field.key(), field.shown()));
        return;
    }
    Chunk chunk{std::string(field.key())};
    chunk.cells.reserve(field.size());
    for (const Field& entry : field) {
        const auto id = entry.asUnsigned();
        if (!id)
            entry.report(Code::ChunkInvalid,
                         fmt::format("Chunk \"{}\" holds {}; a cell must be a tile id, or 0 if it is empty", chunk.key,
                                     entry.shown()));
        chunk.cells.push_back(id.value_or(0) == 0 ? 0 : kindOf(*id) + 1);
    }
    layers_[field.parent().parent().position()].chunks.push_back(std::move(chunk));
}

void TileStream::takeFreeTile(const Field& field) {
    if (!field.parent().isArray() || !field.requireObject())
        return;
    const auto corner = field.point();
    const auto id = field["tileId"].asUnsigned();
    if (!id)
        field["tileId"].reject("a tile id");
    if (corner && id.value_or(0) != 0)
        layers_[field.parent().parent().position()].freeTiles.push_back(
            {*corner, kindOf(*id), static_cast<std::uint32_t>(field.position())});
}

void TileStream::fill(Layer& layer, const Field& field) {
    Collected collected = std::move(layers_[field.position()]);
    const std::string mode = lowercase(field["mode"].text(collected.freeTiles.empty() ? "grid" : "free"));
    const auto reportIgnored = [&](std::string_view key) {
        if (field[key].size() > 0)
            field[key].report(Code::LayerContent,
                              fmt::format(R"(Layer "{}" is in {} mode, so its "{}" are not drawn; export again)",
                                          layer.name, mode, key));
    };
    if (mode == "free") {
        field["tiles"].array();
        reportIgnored("chunks");
        layer.freeTiles = std::move(collected.freeTiles);
        layer.addressing.container = field["tiles"].source();
        return;
    }
    if (mode != "grid")
        field["mode"].reject(R"("grid" or "free")");
    reportIgnored("tiles");
    (field["chunks"].exists() ? field["chunks"] : field["chunks"].assumed()).requireObject();
    constexpr IntegerRange chunkSides{1, 4096};
    layer.addressing = {field["chunks"].source(), Size{field["chunkWidth"].integer(chunkSides, documentedChunkSide),
                                                       field["chunkHeight"].integer(chunkSides, documentedChunkSide)}};
    IrregularKeys irregular;
    for (const Chunk& chunk : collected.chunks)
        placeChunk(layer, chunk, irregular);
    layer.addressing.sourceOf = [chunks = layer.addressing.container, size = *layer.addressing.chunkSize,
                                 spelled = std::move(irregular)](Cell cell) {
        const std::pair position{floorDiv(cell.x, size.x), floorDiv(cell.y, size.y)};
        const auto key = spelled.find(position);
        return chunks.child(key != spelled.end() ? key->second : fmt::format("{},{}", position.first, position.second))
            .child(static_cast<std::size_t>(floorMod(cell.y, size.y)) * size.x + floorMod(cell.x, size.x));
    };
}

void TileStream::placeChunk(Layer& layer, const Chunk& chunk, IrregularKeys& irregular) const {
    const Size size = *layer.addressing.chunkSize;
    const std::size_t cellCount = static_cast<std::size_t>(size.x) * size.y;
    const auto report = [&](std::string_view subject, std::string message) {
        file_.sink->add({Code::ChunkInvalid, layer.addressing.container.child(chunk.key), std::move(message),
                         layer.id + std::string(subject), chunk.key});
    };
    const auto position = parseChunkKey(chunk.key, size);
    if (!position) {
        report("key",
               fmt::format(
                   R"(The chunk key "{}" is not "cx,cy" with two whole numbers, so its tiles are lost; export again)",
                   chunk.key));
        return;
    }
    if (chunk.cells.size() != cellCount)
        report("length", fmt::format("Chunk \"{}\" has {} ids, but {} x {} cells need {}; export again", chunk.key,
                                     chunk.cells.size(), size.x, size.y, cellCount));
    if (chunk.key != fmt::format("{},{}", position->x, position->y))
        irregular[{position->x, position->y}] = chunk.key;
    for (int i = 0; std::cmp_less(i, std::min(chunk.cells.size(), cellCount)); ++i)
        if (chunk.cells[i] != 0)
            layer.grid.set(*position * size + Cell{i % size.x, i / size.x}, chunk.cells[i] - 1);
}

} // namespace tilescope::lost
