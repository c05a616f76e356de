#include "viewer/scene/mosaic.hpp"

#include "model/base/hash.hpp"

#include <bit>

namespace tilescope {
namespace {

// Sizes of a cell on the target. Up to the first, detail is lost; from the second on, quads are as fast.
constexpr double distantCellPixels = 4, largestCellPixels = 48;
/// A layer with fewer tiles costs little as quads, and may not be worth a raster.
constexpr std::size_t manyTiles = 4096;
/// In a world, the layers of many maps add up.
constexpr std::size_t manyTilesInWorld = 256;
constexpr double largestStampPixels = 512;
constexpr int blockTexels = 128;

double longerSide(Vec2 size) {
    return std::max(size.x, size.y);
}

/// One drawing of one layer.
class Inlay {
public:
    Inlay(Painter& painter, const Scene& scene, std::size_t layer, const Rect& reach, const Motif& motif,
          StampStore& stamps)
        : painter_(painter), scene_(scene), layer_(scene.map().layers[layer]), shift_(scene.shiftOf(layer)),
          pitch_(layer_.lattice.pitch()), motif_(motif),
          tray_(stamps, motif, scene.map(), layer_, scene.presentation.moment),
          stampReach_(Rect{reach.min / pitch_, reach.max / pitch_}.wholePixels().clipped(
              Rect::around({0, 0}, StampTray::mostCells))) {}

    void stampCells() {
        const Viewport& viewport = painter_.viewport();
        const CellRange cells = slotsReaching(layer_, visible(), inPixels(stampReach_));
        if (!layer_.grid.mayHaveTiles(cells))
            return;
        // Positions are measured from a cell nearby, which keeps them exact far from the origin.
        const Cell base = cells.first - StampTray::mostCells;
        const Vec2 baseCorner = viewport.toTarget(Vec2(base) * pitch_ + shift_);
        const Vec2 cellPixels = pitch_ * viewport.scale;
        const Size span = cells.last + StampTray::mostCells + 1 - base;
        std::array<std::vector<int>, 2> edges;
        for (const int axis : {0, 1})
            for (int index = 0; index < span[axis]; ++index)
                edges[axis].push_back(snapped(Vec2{baseCorner[axis] + cellPixels[axis] * index}).x);
        const auto edgeOf = [&](Cell cell) { return Cell{edges[0][cell.x - base.x], edges[1][cell.y - base.y]}; };

        const bool magnifies = motif_.isPixelArt() && viewport.scale >= 1;
        const bool copies =
            viewport.scale == 1 && baseCorner == floored(baseCorner) && cellPixels == floored(cellPixels);
        Raster& raster = painter_.raster();
        const auto stampCell = [&](Cell cell, KindIndex index) {
            const StampTray::Kind& kind = tray_.kind(index);
            if (kind.first == kind.end)
                return;
            if (!magnifies) {
                const Cell corner = edgeOf(cell + kind.first);
                raster.put(tray_.stamp(index, cell, edgeOf(cell + kind.end) - corner), corner);
            } else if (copies) {
                raster.put(tray_.stamp(index, cell, std::nullopt), edgeOf(cell) + kind.corner);
            } else {
                raster.magnify(tray_.stamp(index, cell, std::nullopt),
                               baseCorner + Vec2(cell - base) * cellPixels + Vec2(kind.corner) * viewport.scale,
                               viewport.scale);
            }
        };
        const bool overlaps = motif_.isPixelArt() && stampReach_.size() != Vec2{1, 1};
        overlaps ? forEachSlot(layer_, cells, stampCell) : layer_.grid.forEachInAnyOrder(cells, stampCell);
    }

    void drawBlocks() {
        const int level = std::clamp(std::ilogb(1 / (longerSide(pitch_) * painter_.viewport().scale)), 0, 31);
        const Vec2 blockSize = pitch_ * std::ldexp(blockTexels, level);
        const std::uint64_t still = motif_.style();
        const std::uint64_t animated = layer_.index.animated ? hashOfFrames() : still;
        const CellRange blocks = CellRange::covering(visible(), blockSize);
        for (int row = blocks.first.y; row <= blocks.last.y; ++row) {
            for (int column = blocks.first.x; column <= blocks.last.x; ++column) {
                const Rect area = Rect::at(Vec2{column, row} * blockSize, blockSize);
                painter_.cached(
                    {.owner = &layer_,
                     .level = level,
                     .block = {column, row},
                     .variant = motif_.isPixelArt() ? 1U : 0U},
                    area.moved(shift_), {},
                    [&](std::uint64_t version) { return version == still || version == animated; },
                    [&] {
                        bool moves = false;
                        Image image = averageBlock(area, level, {column, row}, moves);
                        return Painter::Made{std::move(image), moves ? animated : still};
                    });
            }
        }
    }

    void drawSprawling(const Rect& reach) {
        if (reach.clipped(inPixels(Rect::around({0, 0}, StampTray::mostCells))) == reach)
            return;
        forEachSlot(layer_, slotsReaching(layer_, painter_.viewport().visible(12).moved(-shift_), reach),
                    [&](Cell cell, KindIndex kind) {
                        if (tray_.kind(kind).sprawls)
                            motif_.drawAlone(gridSpot(layer_, cell, kind));
                    });
    }

private:
    Rect inPixels(const Rect& cells) const { return {cells.min * pitch_, cells.max * pitch_}; }

    /// The part of the layer that shows, and that has stamps on it.
    Rect visible() const {
        const Rect& corners = layer_.index.extent;
        const Rect reach = inPixels(stampReach_);
        const Rect content{corners.min + reach.min, corners.max + reach.max};
        return reach.empty()
                   ? reach
                   : painter_.viewport().visible(motif_.isPixelArt() ? 0 : 12).moved(-shift_).clipped(content);
    }

    /// Changes only when some tile turns to another frame.
    std::uint64_t hashOfFrames() const {
        std::uint64_t hash = motif_.style();
        for (const TileKind& kind : scene_.map().tileKinds) {
            const Look* look = motif_.animation(kind);
            const std::size_t starts = look == nullptr ? 0 : look->staggerSeed ? look->clip->frames().size() : 1;
            for (std::size_t start = 0; start < starts; ++start)
                hash = hashMix(
                    hash,
                    keyAt(look->clip->frames(), clipTime(*look->clip, scene_.presentation.moment, start)).value_or(-1));
        }
        return hash;
    }

    /// A texel is 2 ^ `level` cells across. Empty if the block has no tiles. Its cost follows the tiles that it has.
    Image averageBlock(const Rect& area, int level, Cell block, bool& moves) {
        const CellRange cells = slotsReaching(layer_, area, inPixels(stampReach_));
        if (!layer_.grid.mayHaveTiles(cells))
            return {};
        Image image = Image::blank({blockTexels, blockTexels});
        std::vector<std::array<std::uint64_t, 4>> sums(image.pixels.size());
        std::vector<std::uint32_t> used;
        const auto add = [&](Cell cell, Pixel pixel) {
            const Cell texel = Cell{cell.x >> level, cell.y >> level} - block * blockTexels;
            if (pixel[3] == 0 || !PixelRect{texel.x, texel.y, 1, 1}.fitsIn(image.size))
                return;
            auto& sum = sums[texel.y * blockTexels + texel.x];
            if (sum[3] == 0)
                used.push_back(texel.y * blockTexels + texel.x);
            sum = {sum[0] + pixel[0], sum[1] + pixel[1], sum[2] + pixel[2], sum[3] + pixel[3]};
        };
        layer_.grid.forEachInAnyOrder(cells, [&](Cell cell, KindIndex index) {
            const StampTray::Kind& kind = tray_.kind(index);
            if (kind.first == kind.end)
                return;
            moves = moves || motif_.animation(scene_.map().tileKinds[index]) != nullptr;
            const Stamp& stamp = tray_.stamp(index, cell, kind.end - kind.first);
            for (int y = 0; y < stamp.image.size.y; ++y)
                for (int x = 0; x < stamp.image.size.x; ++x)
                    add(cell + kind.first + stamp.offset + Cell{x, y}, stamp.image.at(x, y));
        });
        const double cellsInTexel = std::ldexp(1, 2 * level);
        for (const std::uint32_t texel : used) {
            const double share =
                1 / std::max(cellsInTexel, static_cast<double>(sums[texel][3]) / 255); // tiles may overlap
            std::ranges::transform(sums[texel], image.pixels[texel].begin(), [share](std::uint64_t sum) {
                return static_cast<std::uint8_t>(std::lrint(static_cast<double>(sum) * share));
            });
        }
        return image;
    }

    Painter& painter_;
    const Scene& scene_;
    const Layer& layer_;
    Vec2 shift_;
    /// Of the slots, which are the cells of this file.
    Vec2 pitch_;
    const Motif& motif_;
    StampTray tray_;
    /// In cells, around a tile's own.
    Rect stampReach_;
};

} // namespace

bool Mosaic::isDistant(Vec2 cellSize, const Viewport& viewport) {
    return viewport.scale < 1 && longerSide(cellSize) * viewport.scale <= distantCellPixels;
}

bool Mosaic::suits(const Scene& scene, const Layer& layer, const Rect& reach, const Viewport& viewport) {
    if (reach.empty() || isDistant(layer.lattice.pitch(), viewport))
        return !reach.empty();
    const Vec2 cellPixels = layer.lattice.pitch() * viewport.scale;
    const Vec2 furthest = layer.lattice.pitch() * double{StampTray::mostCells};
    return layer.grid.size() >= (scene.isInShownWorld ? manyTilesInWorld : manyTiles) &&
           !layer.index.hasDistortedTiles && longerSide(cellPixels) <= largestCellPixels &&
           std::min(cellPixels.x, cellPixels.y) >= 1 && reach.clipped({-furthest, furthest}) == reach &&
           longerSide(reach.size()) * viewport.scale <= largestStampPixels;
}

void Mosaic::draw(Painter& painter, const Scene& scene, std::size_t layer, const Rect& reach, const Motif& motif) {
    stamps_.tidy();
    Inlay inlay(painter, scene, layer, reach, motif, stamps_);
    const Vec2 cellPixels = scene.map().layers[layer].lattice.pitch() * painter.viewport().scale;
    if (std::min(cellPixels.x, cellPixels.y) >= 1)
        inlay.stampCells();
    else
        inlay.drawBlocks();
    inlay.drawSprawling(reach);
}

} // namespace tilescope
