#include "model/movement/surroundings.hpp"

#include "model/collision/surface.hpp"

namespace tilescope {

std::span<const Solid* const> Surroundings::solidsAround(const Rect& area) {
    constexpr double side = 32;
    Square& square = squares_.at(CellRange::cellAt(area.min / side));
    if (area.clipped(square.seen) != area) {
        constexpr double spare = 8; // since the areas of the next steps differ a little in size
        square.seen = Rect::at(floored(area.min / side) * side, area.size() + side + spare);
        solids_.gather(square.seen, square.solids);
    }
    return square.solids;
}

void Surroundings::lookAround(Vec2 feet, Vec2 reach) {
    const Rect swept = sweptBy({feet - reach, feet + reach});
    near_.clear();
    for (const Solid* solid : solidsAround(swept))
        if (solid->bounds.meets(swept))
            near_.push_back(solid);
}

bool Surroundings::isNear(const Solid& solid, const Rect& area, Cell margin) const {
    if (!solid.home)
        return true;
    const Rect cells{floored(area.min / solids_.cellSize()) - Vec2(margin),
                     floored(area.max / solids_.cellSize()) + Vec2(margin)};
    return cells.meets(Rect::around(*solid.home, 0));
}

bool Surroundings::touches(const Solid& solid, Vec2 feet) const {
    const Rect box = body_.boxAt(feet);
    return solid.bounds.meets(box) && body_.overlaps(feet, solid.points) && isNear(solid, box, {1, 1});
}

template <class Counts>
const Solid* Surroundings::find(Vec2 feet, Counts counts) const {
    const auto found =
        std::ranges::find_if(near_, [&](const Solid* solid) { return counts(*solid) && touches(*solid, feet); });
    return found == near_.end() ? nullptr : *found;
}

const Solid* Surroundings::any(Vec2 feet) const {
    return find(feet, [](const Solid&) { return true; });
}

const Solid* Surroundings::solid(Vec2 feet) const {
    return find(feet, [](const Solid& solid) { return !solid.oneWay; });
}

const Solid* Surroundings::blocked(Vec2 feet, double from, double slack) const {
    return find(feet, [&](const Solid& solid) { return !solid.oneWay || from <= solid.bounds.min.y + slack; });
}

std::vector<const Solid*> Surroundings::all(Vec2 feet) const {
    std::vector<const Solid*> found;
    std::ranges::copy_if(near_, std::back_inserter(found), [&](const Solid* solid) { return touches(*solid, feet); });
    std::ranges::stable_sort(found, {}, [&](const Solid* solid) {
        const TileRef* tile = tileOf(solid->thing);
        const auto* collider = std::get_if<ColliderRef>(&solid->thing);
        const Vec2 cell = tile != nullptr ? Vec2(tile->spot.cell) : floored(solid->bounds.min / solids_.cellSize());
        return std::tuple(cell.y, cell.x, tile != nullptr ? solids_.world().map().layers[tile->layer].entry : 0,
                          collider != nullptr ? collider->collider : 0);
    });
    return found;
}

std::optional<double> Surroundings::ground(Vec2 feet, const GroundSearch& search) const {
    constexpr double hair = 0.01;
    const Rect box = body_.boxAt(feet);
    const Rect area{{box.min.x - 1, feet.y - search.up}, {box.max.x + 1, feet.y + search.down}};
    std::optional<double> highest;
    for (const Solid* solid : near_) {
        if (!solid->bounds.meets(area.grown(1)) || !isNear(*solid, area, {1, 2}))
            continue;
        for (const Edge& edge : solid->edges) {
            const Vec2 along = edge.to - edge.from;
            if (std::abs(along.x) < hair || edge.normal.y > 0 || !isFloor(edge.normal, search.steepestDegrees))
                continue;
            for (const double x : {box.min.x, feet.x, box.max.x}) {
                const double height = edge.from.y + (x - edge.from.x) / along.x * along.y;
                if (std::min(edge.from.x, edge.to.x) - hair <= x && x <= std::max(edge.from.x, edge.to.x) + hair &&
                    area.min.y <= height && height <= area.max.y &&
                    (!solid->oneWay || (search.from && *search.from <= height + oneWaySlack)))
                    highest = std::min(highest.value_or(height), height);
            }
        }
    }
    return highest;
}

} // namespace tilescope
