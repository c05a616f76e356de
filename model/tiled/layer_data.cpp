#include "model/tiled/layer_data.hpp"

#include "model/base/base64.hpp"
#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/files/unpacking.hpp"
#include "model/json/xml_tree.hpp"
#include "model/tiled/syntax.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace tilescope::tiled {
namespace {

/// With any size of layer, this keeps a cell within `Lattice::farthestCell` and its slot within `limits::cell`.
constexpr IntegerRange blockCorners{-(1 << 26), 1 << 26};

/// Cells that are encoded together: all of a finite layer, or one chunk.
struct Block {
    Cell corner{0, 0};
    Size size{0, 0};
    Source source;
    /// Whether each cell has a place of its own below `source`.
    bool listsCells = false;

    std::int64_t cellCount() const { return std::int64_t{size.x} * size.y; }

    Source sourceOf(std::int64_t cell) const {
        return listsCells && cell >= 0 ? source.child(static_cast<std::size_t>(cell)) : source;
    }
};

/// Puts the gids of a block into a layer, row by row.
class BlockWriter {
public:
    BlockWriter(const Block& block, TileKinds& kinds, Layer& layer, CellRange& filled)
        : block_(block), kinds_(kinds), layer_(layer), filled_(filled), next_(block.corner) {}

    void put(std::uint32_t packed) {
        if (count_ == block_.cellCount())
            throw Error(fmt::format("has more than the {} x {} cells that it should", block_.size.x, block_.size.y));
        if (const Gid gid{packed}; gid.plain() != 0) {
            layer_.grid.set(layer_.lattice.slotOf(next_), kinds_.of(gid));
            filled_ = {glm::min(filled_.first, next_), glm::max(filled_.last, next_)};
        }
        ++count_;
        if (++next_.x == block_.corner.x + block_.size.x)
            next_ = {block_.corner.x, next_.y + 1};
    }

    std::int64_t count() const { return count_; }

private:
    const Block& block_;
    TileKinds& kinds_;
    Layer& layer_;
    CellRange& filled_;
    Cell next_;
    std::int64_t count_ = 0;
};

// Each of these throws `Error` with the rest of a sentence that begins with the data.

[[noreturn]] void refuseValue() {
    throw Error("holds a value that is no gid");
}

void readCsv(std::string_view text, BlockWriter& writer) {
    const char* at = text.data();
    const char* const end = at + text.size();
    const auto skipBlanks = [&] { at = std::find_if(at, end, [](unsigned char sign) { return sign > ' '; }); };
    for (skipBlanks(); at != end; skipBlanks()) {
        std::uint32_t gid = 0;
        const auto [after, error] = std::from_chars(at, end, gid);
        at = after;
        skipBlanks();
        if (error != std::errc{} || (at != end && *at != ','))
            refuseValue();
        at += at != end ? 1 : 0;
        writer.put(gid);
    }
}

void readTileElements(const Field& data, BlockWriter& writer) {
    for (const Field& tile : data) {
        if (!tile.isObject())
            continue;
        const auto gid = tile["gid"].exists() ? parseInteger(tile["gid"].asText()) : 0;
        if (!gid || !std::in_range<std::uint32_t>(*gid))
            refuseValue();
        writer.put(static_cast<std::uint32_t>(*gid));
    }
}

void readArray(const Document::Cells& cells, BlockWriter& writer) {
    for (const std::uint32_t gid : cells.gids)
        writer.put(gid);
    if (cells.hasOtherValue)
        refuseValue();
}

/// Calls `step`, and says of its failure what was being tried.
template <class Step>
auto trying(std::string_view what, Step step) {
    try {
        return step();
    } catch (const Error& error) {
        throw Error(fmt::format("does not {}: {}", what, error.what()));
    }
}

void readBase64(std::string_view text, std::string_view compression, BlockWriter& writer) {
    const std::string bytes = trying("decode", [&] { return fromBase64(text); });
    std::unique_ptr<ByteStream> stream;
    if (compression.empty())
        stream = std::make_unique<TextStream>(bytes);
    else if (compression == "zlib" || compression == "gzip")
        stream = inflating(bytes);
    else if (compression == "zstd")
        stream = unpackingZstd(bytes);
    else
        throw Error(fmt::format("has the compression \"{}\" instead of zlib, gzip or zstd", compression));

    constexpr std::size_t gidBytes = 4;
    std::array<char, 4096 * gidBytes> buffer{};
    while (const std::size_t count = trying("unpack", [&] { return stream->read(buffer); })) {
        const auto byte = [&](std::size_t at) { return std::uint32_t{static_cast<unsigned char>(buffer[at])}; };
        for (std::size_t at = 0; at + gidBytes <= count; at += gidBytes)
            writer.put(byte(at) | byte(at + 1) << 8 | byte(at + 2) << 16 | byte(at + 3) << 24);
        if (count % gidBytes != 0)
            throw Error("ends in the middle of a cell");
    }
}

/// `format` is what has the encoding and the compression.
void readBlock(const Document& document, const Field& data, const Field& format, BlockWriter& writer) {
    const std::string_view encoding = format["encoding"].asText();
    const std::string_view text = (data.isXml() ? data[xmlContentKey] : data).asText();
    if (data.isArray())
        readArray(document.cellsOf(data), writer);
    else if (encoding == "base64")
        readBase64(text, format["compression"].asText(), writer);
    else if (encoding == "csv")
        readCsv(text, writer);
    else if (encoding.empty())
        readTileElements(data, writer);
    else
        throw Error(fmt::format("has the encoding \"{}\" instead of csv or base64", encoding));
}

/// `holder` is a layer or a chunk.
Block blockOf(const Field& holder, const Field& data, const Field& format) {
    return {.corner = {holder["x"].integer(blockCorners, 0), holder["y"].integer(blockCorners, 0)},
            .size = {holder["width"].integer(naturals).value_or(0), holder["height"].integer(naturals).value_or(0)},
            .source = data.source(),
            .listsCells = format["encoding"].asText() != "base64"};
}

std::function<Source(Cell)> locatorOf(std::vector<Block> blocks, Source whole) {
    return [blocks = std::move(blocks), whole = std::move(whole)](Cell cell) {
        for (const Block& block : blocks)
            if (const Cell within = cell - block.corner;
                within.x >= 0 && within.y >= 0 && within.x < block.size.x && within.y < block.size.y)
                return block.sourceOf(std::int64_t{within.y} * block.size.x + within.x);
        return whole;
    };
}

} // namespace

std::optional<CellRange> readCells(const Document& document, const Field& field, TileKinds& kinds, Layer& layer,
                                   FindingSink& sink) {
    const Field format = field.isXml() ? field["data"] : field;
    const std::vector<Field> chunks = listOf(format, "chunk", "chunks");
    const bool isInfinite = !chunks.empty() || document.root()["infinite"].boolean(false);
    layer.addressing.container = field[isInfinite && !field.isXml() ? "chunks" : "data"].source();

    std::vector<Block> blocks;
    CellRange filled{Cell{limits::cell}, Cell{-limits::cell}};
    std::int64_t cells = 0;
    // An infinite layer with no tile has no chunk, and may have no data at all.
    const bool isEmpty = isInfinite && chunks.empty() && field["data"].size() <= (field.isXml() ? 3 : 0) &&
                         trimmed((field.isXml() ? format[xmlContentKey] : field["data"]).asText()).empty();
    for (const Field& holder : chunks.empty() && !isEmpty ? std::vector{field} : chunks) {
        const Field data = holder.isXml() && !chunks.empty() ? holder : holder["data"];
        const Block& block = blocks.emplace_back(blockOf(holder, data, format));
        const auto report = [&](Code code, const Source& source, std::string_view problem) {
            sink.add({code, source, fmt::format("The data of layer \"{}\" {}", layer.name, problem),
                      layer.id.empty() ? layer.name : layer.id, pointText(block.corner)});
        };
        cells += block.cellCount();
        if (cells > limits::layerCells) {
            report(Code::LimitExceeded, holder.source(),
                   fmt::format("has more than the limit of {} cells", limits::layerCells));
            break;
        }
        BlockWriter writer(block, kinds, layer, filled);
        try {
            readBlock(document, data, format, writer);
            if (writer.count() < block.cellCount())
                report(Code::LayerDataInvalid, block.sourceOf(writer.count() - 1),
                       fmt::format("has {} instead of {} x {}; restore the file", counted(writer.count(), "cell"),
                                   block.size.x, block.size.y));
        } catch (const Error& error) {
            report(Code::LayerDataInvalid, block.sourceOf(writer.count()),
                   std::string(error.what()) + "; restore the file");
        }
    }

    if (!chunks.empty())
        layer.addressing.chunkSize = blocks.front().size;
    layer.addressing.sourceOf = locatorOf(std::move(blocks), layer.addressing.container);
    return layer.grid.size() > 0 ? std::optional(filled) : std::nullopt;
}

} // namespace tilescope::tiled
