#include "viewer/scene/motif.hpp"

#include "model/base/hash.hpp"

#include <bit>

namespace tilescope {

std::size_t StampStore::Hash::operator()(const Key& key) const {
    const auto addressOf = [](const void* pointer) { return std::bit_cast<std::uintptr_t>(pointer); };
    return hashMix(hashMix(key.style + addressOf(key.kind), addressOf(key.frame.image) + key.frame.rect.x),
                   (key.frame.rect.y * std::uint64_t{1024} + key.size.x) * 1024 + key.size.y);
}

const Stamp& StampStore::get(const Motif& motif, const TileKind& kind, const Piece& frame, const Rect& box, Size size) {
    const auto [entry, isNew] = stamps_.try_emplace({motif.style(), &kind, frame, box, size});
    if (isNew) {
        constexpr std::size_t overhead = 64;
        entry->second = motif.stamp(kind, frame, box, size);
        pixels_ += entry->second.image.pixels.size() + overhead;
    }
    return entry->second;
}

void StampStore::tidy() {
    constexpr std::size_t mostPixels = 16 << 20;
    if (pixels_ > mostPixels)
        *this = {};
}

StampTray::StampTray(StampStore& store, const Motif& motif, const Map& map, const Layer& layer, Moment moment)
    : store_(store), motif_(motif), map_(map), cellSize_(layer.lattice.pitch()), moment_(moment),
      kinds_(map.tileKinds.size()) {}

const StampTray::Kind& StampTray::prepare(KindIndex index) {
    Kind& kind = kinds_[index].emplace();
    const Rect bounds = motif_.bounds(map_.tileKinds[index]);
    if (bounds.empty())
        return kind;
    const Rect cells = Rect{bounds.min / cellSize_, bounds.max / cellSize_}.wholePixels();
    kind.sprawls = cells.clipped(Rect::around({0, 0}, mostCells)) != cells;
    if (kind.sprawls)
        return kind;
    const Look* look = motif_.animation(map_.tileKinds[index]);
    kind = {cells.min,     cells.max, false, look != nullptr && look->staggerSeed ? look : nullptr,
            slots_.size(), bounds.min};
    const std::size_t starts = kind.staggered != nullptr ? look->clip->frames().size() : 1;
    slots_.resize(slots_.size() + std::max<std::size_t>(starts, 1) * slotsPerFrame);
    return kind;
}

const Stamp& StampTray::fetch(KindIndex index, std::size_t start, std::optional<Size> size) {
    const TileKind& tile = map_.tileKinds[index];
    const Look* look = motif_.animation(tile);
    const Rect box =
        size ? Rect{Vec2(kind(index).first) * cellSize_, Vec2(kind(index).end) * cellSize_} : motif_.bounds(tile);
    return store_.get(motif_, tile, look != nullptr ? pieceFrom(*look, moment_, start) : Piece{}, box,
                      size.value_or(box.size()));
}

} // namespace tilescope
