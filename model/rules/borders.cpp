#include "model/rules/borders.hpp"

namespace tilescope {
namespace {

Rect frameOfMap(const Map& map) {
    Rect frame = map.frame;
    if (frame.empty())
        for (const Layer& layer : map.layers)
            frame.include(layer.index.extent.moved(layer.offset));
    return frame;
}

std::vector<Borders::Neighbour> neighboursOf(const Project& project, std::size_t map, const Rect& frame) {
    std::vector<Borders::Neighbour> neighbours;
    const std::optional<WorldPlace>& place = project.maps[map].inWorld;
    if (!place)
        return neighbours;
    for (const std::size_t other : project.worlds[place->world].mapsAt(place->depth)) {
        const Rect there = frameOfMap(project.maps[other]).moved(project.maps[other].inWorld->at - place->at);
        const Rect shared = there.clipped(frame);
        if (other != map && !shared.empty() && shared.size() != Vec2{0, 0}) // a corner is no way in
            neighbours.push_back({other, there});
    }
    return neighbours;
}

/// Adds the parts of a side's wall that lie between its neighbours.
void addWall(Borders& borders, MapSide side) {
    constexpr double far = 1e7;
    const int across = side == MapSide::Left || side == MapSide::Right ? 0 : 1;
    const int along = 1 - across;
    Rect wall = borders.frame.grown(far);
    if (side == MapSide::Left || side == MapSide::Top)
        wall.max[across] = borders.frame.min[across];
    else
        wall.min[across] = borders.frame.max[across];

    std::vector<std::pair<double, double>> gaps{{wall.max[along], wall.max[along]}};
    for (const Borders::Neighbour& neighbour : borders.neighbours)
        if (const Rect beyond = neighbour.frame.clipped(wall);
            beyond.size()[across] > 0 && neighbour.frame.clipped(borders.frame).size()[along] > 0)
            gaps.emplace_back(beyond.min[along], beyond.max[along]);
    std::ranges::sort(gaps);
    for (const auto& [from, to] : gaps) {
        if (wall.min[along] < from)
            borders.walls.emplace_back(wall).max[along] = from;
        wall.min[along] = std::max(wall.min[along], to);
    }
}

} // namespace

Borders Borders::of(const Project& project, std::size_t map, const Rules& rules) {
    Borders borders{frameOfMap(project.maps[map])};
    if (borders.frame.empty())
        return borders;
    if (rules.neighbours)
        borders.neighbours = neighboursOf(project, map, borders.frame);
    for (const MapSide side : rules.walls)
        addWall(borders, side);
    return borders;
}

std::optional<std::size_t> Borders::enteredBy(const Rect& box) const {
    constexpr double intoBody = 1e-3; // feet on the lower edge of a map are in that map
    for (const Vec2 point : {box.centre(), Vec2{box.centre().x, box.max.y - intoBody}})
        if (!frame.contains(point))
            for (const Neighbour& neighbour : neighbours)
                if (neighbour.frame.contains(point))
                    return neighbour.map;
    return std::nullopt;
}

} // namespace tilescope
