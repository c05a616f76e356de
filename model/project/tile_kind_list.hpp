#pragma once

#include "model/project/tile_grid.hpp"
#include "model/project/tileset.hpp"

#include <cassert>

namespace tilescope {

/// The distinct tiles of one map. Maps may share a kind, which matters in a project of thousands of small ones.
class TileKindList {
public:
    struct Entry {
        std::shared_ptr<const TileKind> kind;
        /// On this map.
        std::size_t uses = 0;

        operator const TileKind&() const { return *kind; }
    };

    KindIndex add(std::shared_ptr<const TileKind> kind) {
        entries_.push_back({std::move(kind)});
        return static_cast<KindIndex>(entries_.size() - 1);
    }
    KindIndex add(TileKind kind) { return add(std::make_shared<const TileKind>(std::move(kind))); }
    void countUse(KindIndex index) { ++entries_[index].uses; }

    const TileKind& operator[](std::size_t index) const {
        assert(index < entries_.size());
        return entries_[index];
    }
    std::size_t size() const { return entries_.size(); }
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }

private:
    std::vector<Entry> entries_;
};

} // namespace tilescope
