#include "model/geometry/rect_index.hpp"

namespace tilescope {

RectIndex::RectIndex(std::span<const Rect> rects) : count_(rects.size()) {
    for (std::uint32_t position = 0; position < rects.size(); ++position)
        if (!rects[position].empty())
            nodes_.push_back({.rect = rects[position], .position = position});
    arrange(nodes_);
}

std::vector<std::uint32_t> RectIndex::meeting(const Rect& area) const {
    std::vector<std::uint32_t> found;
    collect(nodes_, area, found);
    if (found.size() * 32 < count_) {
        std::ranges::sort(found);
        return found;
    }
    // With a good part of all found, it is faster to tick them off than to sort them.
    std::vector<std::uint8_t> isFound(count_);
    for (const std::uint32_t position : found)
        isFound[position] = 1;
    found.clear();
    for (std::uint32_t position = 0; position < count_; ++position)
        if (isFound[position] != 0)
            found.push_back(position);
    return found;
}

Rect RectIndex::arrange(std::span<Node> nodes) {
    Rect reach;
    if (nodes.empty())
        return reach;
    for (const Node& node : nodes)
        reach.include(node.rect);
    const int axis = reach.size().x >= reach.size().y ? 0 : 1;
    const std::size_t middle = nodes.size() / 2;
    std::ranges::nth_element(nodes, nodes.begin() + static_cast<std::ptrdiff_t>(middle), {},
                             [axis](const Node& node) { return node.rect.min[axis]; });
    nodes[middle].reach = reach;
    arrange(nodes.first(middle));
    arrange(nodes.subspan(middle + 1));
    return reach;
}

void RectIndex::collect(std::span<const Node> nodes, const Rect& area, std::vector<std::uint32_t>& found) {
    const std::size_t middle = nodes.size() / 2;
    if (nodes.empty() || !nodes[middle].reach.meets(area))
        return;
    if (nodes[middle].reach.clipped(area) == nodes[middle].reach) {
        std::ranges::transform(nodes, std::back_inserter(found), &Node::position);
        return;
    }
    if (nodes[middle].rect.meets(area))
        found.push_back(nodes[middle].position);
    collect(nodes.first(middle), area, found);
    collect(nodes.subspan(middle + 1), area, found);
}

} // namespace tilescope
