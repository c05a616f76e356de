#include "viewer/scene/mosaic.hpp"

#include "model/base/hash.hpp"
#include "viewer/paint/resample.hpp"

#include <bit>

namespace tilescope {
namespace {

constexpr int blockTexels = 128;
constexpr double largestCellPixels = 4;
/// Four texels to a cell, which `largestCellPixels` needs.
constexpr int finestLevel = -2;
/// A stamp is cut off this many texels from its cell.
constexpr double stampReach = 256;

Rect blockArea(const Layer& layer, int level, Cell block) {
    const Vec2 size = layer.cellSize * std::ldexp(blockTexels, level);
    return Rect::at(Vec2(block) * size, size);
}

double cellPixels(const Layer& layer, const Viewport& viewport) {
    return std::max(layer.cellSize.x, layer.cellSize.y) * viewport.scale;
}

} // namespace

bool Mosaic::suits(const Layer& layer, const Viewport& viewport) {
    return viewport.scale < 1 && cellPixels(layer, viewport) <= largestCellPixels;
}

void Mosaic::draw(Painter& painter, const Layer& layer, Rect reach, Vec2 shift, Ink ink, const Stamps& stamps,
                  Moment moment) {
    const int level = std::max(finestLevel, std::ilogb(1 / cellPixels(layer, painter.viewport())));
    // Looking further than a stamp shows would let one stray vertex fill every block between it and the map.
    const Vec2 stampExtent = layer.cellSize * std::ldexp(stampReach, std::min(level, 0));
    reach = reach.clipped({-stampExtent, stampExtent});
    if (reach.empty())
        return;
    if (std::exchange(style_, stamps.style()) != stamps.style())
        stamps_.clear();
    // Below a texel to a cell, animation cannot be made out, and stands at its start.
    if (level > 0)
        moment.timeMs = 0;
    const std::uint64_t timedStyle = hashMix(hashMix(style_, std::bit_cast<std::uint64_t>(moment.timeMs)),
                                             std::bit_cast<std::uint64_t>(moment.frameMs));

    Rect content = layer.index.extent;
    content.include(Rect{content.min + reach.min, content.max + reach.max});
    const CellRange blocks = CellRange::covering(painter.viewport().visible().moved(-shift).clipped(content),
                                                 blockArea(layer, level, {0, 0}).size());
    for (int row = blocks.first.y; row <= blocks.last.y; ++row) {
        for (int column = blocks.first.x; column <= blocks.last.x; ++column) {
            painter.cached(
                {.owner = this, .level = level, .block = {column, row}},
                blockArea(layer, level, {column, row}).moved(shift), ink,
                [&](std::uint64_t version) { return version == style_ || version == timedStyle; },
                [&] {
                    Job job{layer, reach, stamps, moment};
                    Image image = makeBlock(job, level, {column, row});
                    return Painter::Made{std::move(image), job.animated ? timedStyle : style_};
                });
        }
    }
}

Image Mosaic::makeBlock(Job& job, int level, Cell block) {
    const CellRange cells = cellsReaching(job.layer, blockArea(job.layer, level, block), job.reach);
    if (!job.layer.grid.mayHaveTiles(cells))
        return {};
    if (level <= 0)
        return stampBlock(job, level, block, cells);
    Image image = Image::blank({blockTexels, blockTexels});
    for (const Cell quarter : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}})
        halveInto(makeBlock(job, level - 1, block * 2 + quarter), image, quarter * (blockTexels / 2));
    return image;
}

Image Mosaic::stampBlock(Job& job, int level, Cell block, const CellRange& cells) {
    const int texelsPerCell = 1 << -level;
    const Cell firstCell = block * (blockTexels / texelsPerCell);
    Image image = Image::blank({blockTexels, blockTexels});
    std::vector<const Stamp*> stills;
    job.layer.grid.forEach(cells, [&](Cell cell, KindIndex kind) {
        const auto frame = job.stamps.frameOf(kind, cell, job.moment);
        job.animated = job.animated || frame;
        stills.resize(std::max<std::size_t>(stills.size(), kind + 1));
        if (frame || stills[kind] == nullptr)
            stills[kind] = &stampOf(job, kind, frame, level);
        const Stamp& stamp = *stills[kind];
        const Vec2 exact = Vec2(cell - firstCell) * static_cast<double>(texelsPerCell) + Vec2(stamp.offset);
        if (std::max(std::abs(exact.x), std::abs(exact.y)) > blockTexels + 2 * stampReach)
            return;
        const Cell corner = exact;
        for (int y = std::max(0, -corner.y); y < std::min(stamp.image.size.y, blockTexels - corner.y); ++y)
            for (int x = std::max(0, -corner.x); x < std::min(stamp.image.size.x, blockTexels - corner.x); ++x)
                image.at(corner.x + x, corner.y + y) = over(stamp.image.at(x, y), image.at(corner.x + x, corner.y + y));
    });
    return image;
}

const Mosaic::Stamp& Mosaic::stampOf(const Job& job, KindIndex kind, const std::optional<Piece>& frame, int level) {
    const auto [entry, isNew] =
        stamps_.try_emplace({kind, level, frame.value_or(Piece{}).image, frame.value_or(Piece{}).rect});
    const Vec2 texel = job.layer.cellSize * std::ldexp(1, level);
    if (const Rect bounds = isNew ? job.stamps.bounds(kind) : Rect{}; !bounds.empty()) {
        const Rect texels =
            Rect{bounds.min / texel, bounds.max / texel}.wholePixels().clipped(Rect::around({0, 0}, stampReach));
        if (!texels.empty())
            entry->second = {job.stamps.make(kind, frame,
                                             Transform::scaling(texel) * Transform::translation(texels.min),
                                             texels.size()),
                             texels.min};
    }
    return entry->second;
}

} // namespace tilescope
