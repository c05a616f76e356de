#pragma once

#include "model/scene/placement.hpp"
#include "viewer/paint/painter.hpp"

#include <unordered_map>

namespace tilescope {

/// What a `Mosaic` shows of each tile: its art, or its colliders.
class Motif {
public:
    virtual ~Motif() = default;

    /// Stands for all that the stamps depend on, other than their arguments.
    virtual std::uint64_t style() const = 0;
    /// Around the cell's corner, in map pixels.
    virtual Rect bounds(const TileKind& kind) const = 0;
    /// What the tile plays, if the motif changes with it.
    virtual const Look* animation(const TileKind& /*kind*/) const { return nullptr; }
    /// Whether it is made of pixels, which are magnified rather than drawn larger.
    virtual bool isPixelArt() const { return false; }
    /// `box`, which is around the cell's corner, as a picture of `size`. `frame` is the animation's.
    virtual Stamp stamp(const TileKind& kind, const Piece& frame, const Rect& box, Size size) const = 0;
    /// Draws a tile that is too large for a stamp.
    virtual void drawAlone(const TileSpot& spot) const = 0;
};

/// Keeps the stamps that have been made, for all layers.
class StampStore {
public:
    const Stamp& get(const Motif& motif, const TileKind& kind, const Piece& frame, const Rect& box, Size size);
    /// Drops them all if they have grown too large, which ends every reference to one.
    void tidy();

private:
    struct Key {
        std::uint64_t style;
        const TileKind* kind;
        Piece frame;
        Rect box;
        Size size;
        bool operator==(const Key&) const = default;
    };
    struct Hash {
        std::size_t operator()(const Key& key) const;
    };

    std::unordered_map<Key, Stamp, Hash> stamps_;
    std::size_t pixels_ = 0;
};

/// The stamps for one drawing of a layer, found fast enough to be asked for at every cell.
class StampTray {
public:
    /// A tile that reaches further than this from its cell gets no stamp.
    static constexpr int mostCells = 32;

    struct Kind {
        /// The cells around its own that a tile covers, up to but not including `end`.
        Cell first{0, 0}, end{0, 0};
        bool sprawls = false;
        /// Set if its placements start at different frames.
        const Look* staggered = nullptr;
        std::size_t slots = 0;
        /// Of its bounds, from the cell's corner, in whole map pixels.
        Cell corner{0, 0};
    };

    StampTray(StampStore& store, const Motif& motif, const Map& map, const Layer& layer, Moment moment);

    const Kind& kind(KindIndex index) { return kinds_[index] ? *kinds_[index] : prepare(index); }
    /// The kind's cells as a picture of `size`; with no size, its bounds as they are. The sizes that are asked for may
    /// differ by a pixel at most.
    const Stamp& stamp(KindIndex index, Cell cell, std::optional<Size> size) {
        const Kind& own = kind(index);
        const std::size_t start = own.staggered != nullptr ? startFrame(*own.staggered, cell + map_.originShift) : 0;
        const Stamp*& slot = slots_[own.slots + start * slotsPerFrame + (size ? (size->x & 1) + (size->y & 1) * 2 : 0)];
        return slot != nullptr ? *slot : *(slot = &fetch(index, start, size));
    }

private:
    static constexpr std::size_t slotsPerFrame = 4;

    const Kind& prepare(KindIndex index);
    const Stamp& fetch(KindIndex index, std::size_t start, std::optional<Size> size);

    StampStore& store_;
    const Motif& motif_;
    const Map& map_;
    Vec2 cellSize_;
    Moment moment_;
    std::vector<std::optional<Kind>> kinds_;
    std::vector<const Stamp*> slots_;
};

} // namespace tilescope
