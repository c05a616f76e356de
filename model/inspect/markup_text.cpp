#include "model/inspect/markup_text.hpp"

#include "model/base/text.hpp"

#include <fmt/core.h>

namespace tilescope {

std::string describeRuler(const Map& map, Vec2 from, Vec2 to) {
    const Vec2 span = Rect::spanning(from, to).size();
    const auto sides = [](Vec2 size) { return brief(size.x) + " × " + brief(size.y); };
    return fmt::format("{} px  ·  {} px  ·  {} cells{}", brief(length(span)), sides(span),
                       sides(span / map.lattice.cellSize),
                       map.renderScale != 1 ? fmt::format("  ·  {} world px", sides(span * map.renderScale)) : "");
}

std::string describeOverlaps(std::span<const Overlap> overlaps) {
    const auto deepest = std::ranges::find(overlaps, true, &Overlap::blocks);
    return deepest != overlaps.end() ? fmt::format("Blocked, {} px deep", brief(length(deepest->push))) : "Free";
}

} // namespace tilescope
