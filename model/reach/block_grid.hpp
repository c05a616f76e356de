#pragma once

#include "model/movement/solids.hpp"

#include <ranges>
#include <unordered_map>

namespace tilescope {

/// Blocks on an endless plane. It remembers the last that it found, since a search mostly asks for that one again.
template <class Block>
class BlockGrid {
public:
    BlockGrid() = default;
    BlockGrid(BlockGrid&& other) noexcept : blocks_(std::move(other.blocks_)) { other.last_ = nullptr; }

    /// Null if there is none.
    Block* find(Cell position) {
        if (last_ == nullptr || last_->first != packed(position)) {
            const auto entry = blocks_.find(packed(position));
            if (entry == blocks_.end())
                return nullptr;
            last_ = &*entry;
        }
        return &last_->second;
    }
    /// Adds what `make` returns if there is none.
    template <class Make>
    Block& at(Cell position, Make make) {
        if (Block* known = find(position))
            return *known;
        return blocks_.emplace(packed(position), make()).first->second;
    }

    /// In no particular order.
    auto all() const { return std::views::values(blocks_); }
    std::size_t size() const { return blocks_.size(); }

private:
    using Blocks = std::unordered_map<std::uint64_t, Block>;

    Blocks blocks_;
    Blocks::value_type* last_ = nullptr;
};

} // namespace tilescope
