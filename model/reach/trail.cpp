#include "model/reach/trail.hpp"

namespace tilescope {

void Trail::mark(const Mark& mark) {
    marks_.insert(packed(squareAt(mark.feet)));
    blocks_[packed(CellRange::cellAt(mark.feet / reach()))].push_back(mark);
    bounds_.include(mark.feet);
}

void Trail::stand(Vec2 feet) {
    stood_.insert(packed(CellRange::cellAt(feet / Vec2{unit_ / 2, levelPitch})));
}

bool Trail::hasStoodOn(const Rect& floor) const {
    const CellRange range = CellRange::covering(floor.grown(0.01), {unit_ / 2, levelPitch});
    for (int y = range.first.y; y <= range.last.y; ++y)
        for (int x = range.first.x; x <= range.last.x; ++x)
            if (stood_.contains(packed({x, y})))
                return true;
    return false;
}

std::vector<Trail::Mark> Trail::marksNear(const Rect& zone) const {
    std::vector<std::pair<double, const Mark*>> near;
    const CellRange range = CellRange::covering(zone.grown(reach()).clipped(bounds_), Vec2{reach()});
    for (int y = range.first.y; y <= range.last.y; ++y) {
        for (int x = range.first.x; x <= range.last.x; ++x) {
            const auto block = blocks_.find(packed({x, y}));
            for (const Mark& mark : block != blocks_.end() ? std::span(block->second) : std::span<const Mark>())
                if (const double gap = gapBetween(zone, {mark.feet, mark.feet}); gap <= reach())
                    near.emplace_back(gap, &mark);
        }
    }
    std::ranges::sort(near, {}, [](const auto& one) { return std::pair(one.first, one.second->route); });
    std::vector<Mark> marks;
    std::ranges::transform(near, std::back_inserter(marks), [](const auto& one) { return *one.second; });
    return marks;
}

} // namespace tilescope
