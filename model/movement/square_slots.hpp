#pragma once

#include "model/geometry/rect.hpp"

#include <bit>
#include <vector>

namespace tilescope {

/// Keeps something for the squares of an endless grid, in a fixed amount of memory. Squares that are `columns` or
/// `rows` apart share a slot, so its content must say which one it is for.
template <class Content, unsigned columns, unsigned rows>
class SquareSlots {
    static_assert(std::has_single_bit(columns) && std::has_single_bit(rows), "or they would not wrap evenly below 0");

public:
    /// No memory is taken before the first call. The reference lasts until `clear`.
    Content& at(Cell square) {
        if (slots_.empty())
            slots_.resize(std::size_t{columns} * rows);
        return slots_[static_cast<unsigned>(square.y) % rows * columns + static_cast<unsigned>(square.x) % columns];
    }
    void clear() { slots_.clear(); }

private:
    std::vector<Content> slots_;
};

} // namespace tilescope
