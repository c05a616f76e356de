#include "model/rules/borders.hpp"

#include "model/geometry/clipping.hpp"

namespace tilescope {
namespace {

Rect frameOfMap(const Map& map) {
    Rect frame = map.frame;
    if (frame.empty())
        for (const Layer& layer : map.layers)
            frame.include(layer.index.extent.moved(layer.offset));
    return frame;
}

bool adjoin(const Rect& one, const Rect& other) {
    const Rect shared = one.clipped(other);
    return !shared.empty() && shared.size() != Vec2{0, 0}; // a corner is no way in
}

std::vector<Borders::Neighbour> neighboursOf(const Project& project, std::size_t map, const Rect& frame,
                                             double margin) {
    const std::optional<WorldPlace>& place = project.maps[map].inWorld;
    if (!place)
        return {};
    std::vector<Borders::Neighbour> near;
    for (const std::size_t other : project.worlds[place->world].mapsAt(place->depth))
        if (const Rect there = frameOfMap(project.maps[other]).moved(*offsetBetween(project, map, other));
            other != map && there.meets(frame.grown(margin)))
            near.push_back({other, there});
    auto apart = near.begin();
    const auto join = [&](Rect joined) {
        apart = std::stable_partition(apart, near.end(), [&](const auto& one) { return adjoin(one.frame, joined); });
    };
    join(frame);
    for (auto joined = near.begin(); joined != apart; ++joined)
        join(joined->frame);
    near.erase(apart, near.end());
    return near;
}

/// Adds the parts of a side's wall that no neighbour takes up.
void addWall(Borders& borders, MapSide side, double cellSide) {
    constexpr double far = 1e7;
    const int across = side == MapSide::Left || side == MapSide::Right ? 0 : 1;
    const double thickness = borders.neighbours.empty() ? far : cellSide; // a thick one would surround the neighbours
    Rect wall = borders.frame.grown(far);
    if (side == MapSide::Left || side == MapSide::Top) {
        wall.max[across] = borders.frame.min[across];
        wall.min[across] = wall.max[across] - thickness;
    } else {
        wall.min[across] = borders.frame.max[across];
        wall.max[across] = wall.min[across] + thickness;
    }
    std::vector<Rect> gaps;
    for (const Borders::Neighbour& neighbour : borders.neighbours)
        if (const Rect gap = neighbour.frame.clipped(wall); gap.size().x > 0 && gap.size().y > 0)
            gaps.push_back(gap);
    std::ranges::copy(partsBetween(wall, std::move(gaps), 1 - across), std::back_inserter(borders.walls));
}

} // namespace

Borders Borders::of(const Project& project, std::size_t map, const Rules& rules, double margin) {
    Borders borders{frameOfMap(project.maps[map])};
    if (borders.frame.empty())
        return borders;
    if (rules.neighbours)
        borders.neighbours = neighboursOf(project, map, borders.frame, margin);
    for (const MapSide side : rules.walls)
        addWall(borders, side, project.maps[map].lattice.cellSize.x);
    return borders;
}

std::optional<std::size_t> Borders::enteredBy(const Rect& box) const {
    constexpr double intoBody = 1e-3; // feet on the lower edge of a map are in that map
    for (const Vec2 point : {Vec2{box.centre().x, box.max.y - intoBody}, box.centre()}) {
        if (frame.contains(point))
            break;
        for (const Neighbour& neighbour : neighbours)
            if (neighbour.frame.contains(point))
                return neighbour.map;
    }
    return std::nullopt;
}

std::optional<Vec2> offsetBetween(const Project& project, std::size_t map, std::size_t other) {
    if (map == other)
        return Vec2{0, 0};
    const std::optional<WorldPlace>& here = project.maps[map].inWorld;
    const std::optional<WorldPlace>& there = project.maps[other].inWorld;
    return here && there && here->world == there->world && here->depth == there->depth
               ? std::optional(there->at - here->at)
               : std::nullopt;
}

} // namespace tilescope
