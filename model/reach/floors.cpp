#include "model/reach/floors.hpp"

namespace tilescope {
namespace {

/// A point of a floor, and the feet of a character that stands over it. In world pixels.
struct Foothold {
    Vec2 surface{0, 0}, feet{0, 0};
};

/// Of the floors in `area`, at the middle of each column of `pitch`, where `wanted` holds and the body has room.
template <class Wanted>
std::vector<Foothold> footholdsIn(const Mover& mover, const Rect& area, double pitch, Wanted wanted) {
    constexpr double clearOfFloor = 0.05;
    const double halfWidth = mover.actor().body.size().x / 2;
    std::vector<Foothold> footholds;
    mover.solids().forEachWithRole(area, [&](const RoleShape& shape, const Polygon& points) {
        for (const Edge& edge : blocksMoves(shape.role) ? floorsOf(points) : std::vector<Edge>()) {
            const Rect span = Rect::spanning(edge.from, edge.to).clipped(area);
            const double slope = (edge.to.y - edge.from.y) / (edge.to.x - edge.from.x);
            const double first = std::ceil(span.min.x / pitch - 0.5) + 0.5;
            for (int column = 0; !span.empty() && (first + column) * pitch < span.max.x; ++column) {
                const double x = (first + column) * pitch;
                const Vec2 surface{x, edge.from.y + (x - edge.from.x) * slope};
                // On a slope the body rests on one corner, and beside a seam on the higher side.
                const Vec2 feet = surface - Vec2{0, std::abs(slope) * halfWidth + clearOfFloor};
                if (wanted(feet) && !mover.isIn(Role::Deadly, feet) &&
                    (mover.solidAt(feet) == nullptr ||
                     mover.solidAt(feet - Vec2{0, mover.motion().settings.groundSnap}) == nullptr))
                    footholds.push_back({surface, feet});
            }
        }
    });
    return footholds;
}

/// Feet in map pixels: the middle of three level cells, each the lowest floor of its column that has this headroom.
std::optional<Vec2> leftmostLevelGround(const Mover& mover, double headroom) {
    constexpr double cellsAcross = 1024;
    const Solids& solids = mover.solids();
    const Vec2 cell = solids.cellSize();
    Rect area = solids.bounds().grown(1);
    area.max.x = std::min(area.max.x, area.min.x + cellsAcross * cell.x);
    const auto hasRoom = [&](Vec2 feet) {
        return std::ranges::none_of(std::array{0.0, headroom / 2, headroom},
                                    [&](double up) { return mover.solidAt(feet - Vec2{0, up}) != nullptr; });
    };
    std::map<int, Foothold> lowest;
    for (const Foothold& one : footholdsIn(mover, area, cell.x, hasRoom))
        if (Foothold& kept = lowest.try_emplace(CellRange::cellAt(one.feet / cell).x, one).first->second;
            one.feet.y > kept.feet.y)
            kept = one;

    std::optional<Vec2> onTop; // the very top is likely a roof, so it is the last resort
    for (const auto& [column, one] : lowest) {
        const auto isLevel = [&, y = one.surface.y](int other) {
            return lowest.contains(other) && std::abs(lowest.at(other).surface.y - y) < cell.y / 4;
        };
        if (!isLevel(column - 1) || !isLevel(column + 1))
            continue;
        const Vec2 feet = floored(solids.toMap(one.feet));
        if (one.surface.y >= solids.bounds().min.y + cell.y)
            return feet;
        onTop = onTop.value_or(feet);
    }
    return onTop;
}

} // namespace

std::vector<Rect> unvisitedFloors(const Mover& mover, const FreeSpace& space, const Reach::Region& stoodOn) {
    const Solids& solids = mover.solids();
    const Vec2 body = mover.actor().body.size();
    const double pitch = space.pitch().x;
    const double climb = mover.motion().climb();
    const std::vector<Foothold> footholds = footholdsIn(
        mover, space.area(), pitch, [&](Vec2 feet) { return space.isOpenToPlay(feet - Vec2{0, body.y / 2}); });
    const auto wasStoodOn = [&](const Foothold& one) {
        const Rect near{one.feet - Vec2{body.x / 2, climb}, one.surface + Vec2{body.x / 2, climb}};
        return !stoodOn.index.meeting(solids.toMap(near)).empty();
    };

    std::vector<Rect> places;
    places.reserve(footholds.size());
    for (const Foothold& one : footholds)
        places.push_back(Rect::around(one.surface, 0));
    const RectIndex index(places);
    // There is no room to stand within half the body of a slope's foot, so a floor is followed across that much.
    const double across = body.x / 2 + 2 * pitch;
    std::vector<bool> seen(footholds.size());
    std::vector<Rect> floors;
    for (std::uint32_t first = 0; first < footholds.size(); ++first) {
        if (seen[first])
            continue;
        seen[first] = true;
        Rect floor;
        bool visited = false;
        for (std::vector<std::uint32_t> open{first}; !open.empty();) {
            const Foothold& one = footholds[open.back()];
            open.pop_back();
            floor.include(Rect{one.surface - Vec2{pitch / 2, 0}, one.surface + Vec2{pitch / 2, 0}});
            visited = visited || wasStoodOn(one);
            for (const std::uint32_t next : index.meeting(Rect::around(one.surface, across + climb))) {
                const Vec2 apart = footholds[next].surface - one.surface;
                if (!seen[next] && std::abs(apart.x) <= across && std::abs(apart.y) <= climb + std::abs(apart.x) / 2) {
                    seen[next] = true;
                    open.push_back(next);
                }
            }
        }
        if (!visited)
            floors.push_back(solids.toMap(floor));
    }
    std::ranges::sort(floors, {}, [](const Rect& floor) { return std::pair(floor.min.x, floor.min.y); });
    return floors;
}

std::optional<Vec2> guessStart(const Mover& mover) {
    if (isTopDown(mover.motion().mode) || mover.solids().bounds().empty())
        return std::nullopt;
    const auto roomy = leftmostLevelGround(mover, 2 * mover.solids().cellSize().y); // rather than a crawlway
    return roomy ? roomy : leftmostLevelGround(mover, 0);
}

} // namespace tilescope
