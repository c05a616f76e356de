#pragma once

#include "model/geometry/rect.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace tilescope {

/// Finds which of many fixed rectangles meet an area, in time that follows the size of the answer.
class RectIndex {
public:
    RectIndex() = default;
    explicit RectIndex(std::span<const Rect> rects);

    /// Positions in the list given to the constructor, ascending.
    std::vector<std::uint32_t> meeting(const Rect& area) const;

    Rect bounds() const { return nodes_.empty() ? Rect{} : nodes_[nodes_.size() / 2].reach; }

private:
    struct Node {
        Rect rect;
        /// Of this node and all below it.
        Rect reach;
        std::uint32_t position = 0;
    };

    static Rect arrange(std::span<Node> nodes);
    static void collect(std::span<const Node> nodes, const Rect& area, std::vector<std::uint32_t>& found);

    /// An implicit tree: the middle of any span is the parent of the halves beside it.
    std::vector<Node> nodes_;
    std::size_t count_ = 0;
};

} // namespace tilescope
