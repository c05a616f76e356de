#include "model/reach/coverage.hpp"

#include <cassert>

namespace tilescope {
namespace {

/// Raster cells within which a miss is measured exactly.
constexpr double closeCells = 4;

} // namespace

Coverage::Coverage(const Rect& box, double pitch, std::span<const Rect> targets, double within)
    : box_(box), pitch_(pitch), within_(within), misses_(targets.size()), unreached_(targets.size()) {
    for (const Rect& target : targets)
        zones_.push_back({target.min - box.max, target.max - box.min});
    zoneIndex_ = RectIndex(zones_);
}

Coverage::Block& Coverage::blockAt(Cell position) {
    return blocks_.at(position, [&] {
        return Block{.position = position,
                     .targets = zoneIndex_.meeting(areaOf(position * side, side).grown(within_ + closeCells * pitch_))};
    });
}

std::span<const std::uint32_t> Coverage::visit(Vec2 feet, const Routes::Maker& route) {
    origin_ = origin_.value_or(feet - pitch_ / 2);
    const Cell cell = CellRange::cellAt((feet - *origin_) / pitch_);
    Block& block = blockAt({floorDiv(cell.x, side), floorDiv(cell.y, side)});
    if (const int slot = floorMod(cell.y, side) * side + floorMod(cell.x, side); !block.visited[slot]) {
        block.visited[slot] = true;
        if (Routes::Index& kept = block.routes[Block::squareOf(slot)]; kept == Routes::start && unreached_ > 0)
            kept = route();
    }
    touched_.clear();
    for (const std::uint32_t target : block.targets) {
        const double distance = gapBetween(zones_[target], {feet, feet});
        if (Miss& miss = misses_[target]; distance < miss.distance && miss.distance > within_) {
            miss = {distance, route()};
            unreached_ -= distance <= within_ ? 1 : 0;
        }
        if (distance <= within_)
            touched_.push_back(target);
    }
    return touched_;
}

Routes::Index Coverage::routeToward(std::size_t target) const {
    assert(misses_[target].distance > within_);
    if (misses_[target].distance <= within_ + closeCells * pitch_)
        return misses_[target].route;
    // The nearest block bounds the answer, so that few need their cells looked at.
    double bound = std::numeric_limits<double>::infinity();
    for (const Block& block : blocks_.all())
        bound = std::min(bound, gapBetween(zones_[target], areaOf(block.position * side, side)) + 1.5 * side * pitch_);
    std::pair best{std::numeric_limits<double>::infinity(), Routes::start}; // a tie goes to the earlier route
    for (const Block& block : blocks_.all()) {
        if (gapBetween(zones_[target], areaOf(block.position * side, side)) > bound)
            continue;
        for (int slot = 0; slot < side * side; ++slot)
            if (block.visited[slot])
                best = std::min(best, {gapBetween(zones_[target], Rect::around(middleOf(block, slot), 0)),
                                       block.routes[Block::squareOf(slot)]});
    }
    return best.second;
}

void Coverage::forEachPlace(const std::function<void(Vec2)>& take) const {
    for (const Block& block : blocks_.all())
        for (int slot = 0; slot < side * side; ++slot)
            if (block.visited[slot])
                take(middleOf(block, slot));
}

Rect Coverage::bounds() const {
    Rect all;
    for (const Block& block : blocks_.all())
        all.include(areaOf(block.position * side, side));
    return all;
}

std::vector<Rect> Coverage::swept() const {
    const Cell before = rounded(box_.min / pitch_);
    const Cell after = rounded(box_.max / pitch_);
    // For each row of the raster, spans of columns as (first, one past the last).
    using Rows = std::map<int, std::vector<std::pair<int, int>>>;
    const auto merge = [](Rows& rows) {
        for (auto& [row, spans] : rows) {
            std::ranges::sort(spans);
            std::vector<std::pair<int, int>> merged;
            for (const auto& span : spans) {
                if (!merged.empty() && span.first <= merged.back().second)
                    merged.back().second = std::max(merged.back().second, span.second);
                else
                    merged.push_back(span);
            }
            spans = std::move(merged);
        }
    };
    Rows feet;
    for (const Block& block : blocks_.all()) {
        for (int slot = 0; slot < side * side; ++slot) {
            const Cell first = block.position * side + Cell{slot % side, slot / side};
            if (!block.visited[slot])
                continue;
            int length = 1;
            for (; (slot + 1) % side != 0 && block.visited[slot + 1]; ++slot)
                ++length;
            feet[first.y].emplace_back(first.x + before.x, first.x + length + after.x);
        }
    }
    merge(feet);
    Rows body;
    for (const auto& [row, spans] : feet)
        for (int covered = row + before.y; covered <= row; ++covered)
            std::ranges::copy(spans, std::back_inserter(body[covered]));
    merge(body);
    std::vector<Rect> parts;
    for (const auto& [row, spans] : body)
        for (const auto& [first, end] : spans)
            parts.push_back({areaOf({first, row}, 1).min, areaOf({end, row + 1}, 1).min});
    return parts;
}

} // namespace tilescope
