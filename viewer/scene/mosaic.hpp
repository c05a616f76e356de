#pragma once

#include "model/scene/placement.hpp"
#include "viewer/paint/painter.hpp"

namespace tilescope {

/// A grid layer seen from so far that a quad for each tile would cost more than the pixels do. It is drawn from blocks
/// of tile thumbnails, which are made on the CPU when first seen and kept in the painter's atlas.
class Mosaic {
public:
    /// What the tiles look like.
    class Stamps {
    public:
        virtual ~Stamps() = default;
        /// Stands for all that the stamps depend on, other than time.
        virtual std::uint64_t style() const = 0;
        /// Which of the kind's pictures the cell shows; nothing if that never changes.
        virtual std::optional<Piece> frameOf(KindIndex kind, Cell cell, Moment moment) const = 0;
        /// Around the cell's corner, in map pixels.
        virtual Rect bounds(KindIndex kind) const = 0;
        /// Premultiplied. `toTile` takes its pixels to map pixels from the cell's corner.
        virtual Image make(KindIndex kind, const std::optional<Piece>& frame, const Transform& toTile,
                           Size size) const = 0;
    };

    /// Whether cells are small enough on the target.
    static bool suits(const Layer& layer, const Viewport& viewport);

    /// `reach` is one of the layer index's. The mosaic's address identifies its blocks, so it must not move.
    void draw(Painter& painter, const Layer& layer, Rect reach, Vec2 shift, Ink ink, const Stamps& stamps,
              Moment moment);

private:
    struct Stamp {
        Image image;
        /// Texels from the cell's corner.
        Cell offset{0, 0};
    };
    struct Job {
        const Layer& layer;
        Rect reach;
        const Stamps& stamps;
        Moment moment;
        /// Set once an animated tile has been stamped.
        bool animated = false;
    };

    /// At `level`, a texel is 2 ^ level cells across. Empty if the block has no tiles.
    Image makeBlock(Job& job, int level, Cell block);
    Image stampBlock(Job& job, int level, Cell block, const CellRange& cells);
    const Stamp& stampOf(const Job& job, KindIndex kind, const std::optional<Piece>& frame, int level);

    std::uint64_t style_ = 0;
    std::map<std::tuple<KindIndex, int, const Image*, PixelRect>, Stamp> stamps_;
};

} // namespace tilescope
