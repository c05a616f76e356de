#include "model/collision/seams.hpp"

#include "model/base/lookup.hpp"
#include "model/collision/physics.hpp"
#include "model/collision/surface.hpp"

#include <set>
#include <tuple>

// A seam is found from the corner that sticks out: the end of one shape's surface, beyond which the surface of another
// goes on a little further back. Walls are floors seen from the side.

namespace tilescope {
namespace {

constexpr double smallestSeam = 0.01 + 1e-9;
constexpr double largestGap = 1 + 1e-9;
constexpr std::array allFacings{Facing::Up, Facing::Left, Facing::Right};

/// From the map to a frame in which x runs along the surface and y into the ground, and back.
Vec2 intoFrame(Facing facing, Vec2 point) {
    return facing == Facing::Up ? point : Vec2{point.y, facing == Facing::Left ? point.x : -point.x};
}
Vec2 outOfFrame(Facing facing, Vec2 point) {
    return facing == Facing::Up ? point : Vec2{facing == Facing::Left ? point.y : -point.y, point.x};
}

/// An edge that faces one way, in that frame, by rising x.
struct Stretch {
    Vec2 from, to;

    double heightAt(double x) const {
        return from.y + (to.y - from.y) * (std::clamp(x, from.x, to.x) - from.x) / (to.x - from.x);
    }
    Stretch moved(Vec2 by) const { return {from + by, to + by}; }
};

/// Where a surface ends, and which way it would have gone on.
struct Corner {
    Vec2 at;
    /// 1 or -1, along x.
    double onward;
};

struct Surface {
    std::vector<Stretch> stretches;
    std::vector<Corner> corners;
};
using Surfaces = std::array<Surface, allFacings.size()>;

Surface surfaceFacing(const Polygon& shape, bool oneWay, Facing facing) {
    const auto faces = [&](const Edge& edge) {
        return facing == Facing::Up ? isFloor(edge.normal)
                                    : !oneWay && isWall(edge.normal) && (edge.normal.x < 0) == (facing == Facing::Left);
    };
    Surface surface;
    const std::vector<Edge> edges = edgesOf(shape);
    for (std::size_t index = 0; index < edges.size() && edges.size() >= 3; ++index) {
        if (!faces(edges[index]))
            continue;
        const Vec2 from = intoFrame(facing, edges[index].from);
        const Vec2 to = intoFrame(facing, edges[index].to);
        const double onward = to.x > from.x ? 1 : -1;
        surface.stretches.push_back(onward > 0 ? Stretch{from, to} : Stretch{to, from});
        if (!faces(edges[(index + edges.size() - 1) % edges.size()]))
            surface.corners.push_back({from, -onward});
        if (!faces(edges[(index + 1) % edges.size()]))
            surface.corners.push_back({to, onward});
    }
    return surface;
}

/// Where a stretch takes over from a corner.
struct Sequel {
    double gap;
    /// How much further back it is.
    double drop;

    /// What a character meets first: the nearest, and of those the outermost.
    auto operator<=>(const Sequel&) const = default;
    bool isSeamAt(const Corner& corner, Facing facing) const {
        // A gap between level floors is found from both sides, and counts from the left.
        return drop > smallestSeam ||
               (gap > 0 && facing == Facing::Up && std::abs(drop) <= smallestSeam && corner.onward > 0);
    }
};

std::optional<Sequel> sequelOf(const Corner& corner, const Stretch& stretch, double largestStep) {
    const double nearEnd = ((corner.onward > 0 ? stretch.from : stretch.to).x - corner.at.x) * corner.onward;
    const double farEnd = ((corner.onward > 0 ? stretch.to : stretch.from).x - corner.at.x) * corner.onward;
    const double drop = stretch.heightAt(corner.at.x) - corner.at.y;
    if (farEnd <= smallestSeam || nearEnd > largestGap || std::abs(drop) > largestStep)
        return std::nullopt;
    return Sequel{nearEnd > smallestSeam ? nearEnd : 0, drop};
}

/// A collider, and how its placement turns it.
using ShapeKey = std::tuple<const Collider*, double, double, double, double>;

ShapeKey shapeKeyOf(const PlacedCollider& placed) {
    return {placed.collider, placed.place.xAxis.x, placed.place.xAxis.y, placed.place.yAxis.x, placed.place.yAxis.y};
}

class SeamFinder {
public:
    SeamFinder(const CollisionWorld& world, const Rect& area, const std::function<void(const Seam&)>& visit)
        : world_(world), area_(area), visit_(visit) {}

    /// Most tiles lie on one lattice, where a look at the kinds of tile clears nearly all of them at once.
    void run() {
        if (!world_.map().lattice.isRectangular()) // such a map is seen from above, and has no floors
            return;
        const std::vector<Layer>& layers = world_.map().layers;
        const auto solidTiles = [](const Layer& layer) {
            return layer.collides && !layer.index.colliderReach.empty() ? layer.grid.size() : 0;
        };
        const auto main = static_cast<std::size_t>(std::ranges::max_element(layers, {}, solidTiles) - layers.begin());
        const std::vector<bool> suspect = layers.empty() ? std::vector<bool>{} : suspectKinds(main);
        const auto examineWithNeighbours = [&](const PlacedCollider& loose) {
            if (!loose.isGround())
                return;
            for (const Edge& edge : edgesOf(loose.points()))
                for (const PlacedCollider& placed :
                     world_.meeting(Rect::spanning(edge.from, edge.to).grown(reach()).clipped(area_.grown(reach()))))
                    if (placed.isGround() &&
                        examined_.emplace(shapeKeyOf(placed), placed.place.origin.x, placed.place.origin.y).second)
                        examine(placed);
        };
        for (std::size_t index = 0; index < layers.size(); ++index) {
            const Layer& layer = layers[index];
            if (solidTiles(layer) == 0)
                continue;
            if (layer.lattice.cellSize != layers[main].lattice.cellSize ||
                world_.shiftOf(index) != world_.shiftOf(main))
                world_.forEachInGrid(index, area_.grown(reach()), examineWithNeighbours);
            else if (contains(suspect, true))
                world_.forEachInGrid(index, area_, [&](const PlacedCollider& placed) {
                    if (suspect[placed.tile()->spot.kind])
                        examine(placed);
                });
        }
        world_.forEachLoose(area_.grown(reach()), examineWithNeighbours);
    }

private:
    double largestStep(Facing facing) const {
        return std::max(1.0,
                        (facing == Facing::Up ? world_.map().lattice.cellSize.y : world_.map().lattice.cellSize.x) /
                            8) +
               1e-9;
    }
    double reach() const { return std::max(largestStep(Facing::Up), largestStep(Facing::Left)); }

    /// Measured from the origin of its placement.
    const Surface& surfaceOf(const PlacedCollider& placed, Facing facing) {
        const Transform turn{placed.place.xAxis, placed.place.yAxis};
        const auto [entry, isNew] = surfaces_.try_emplace(shapeKeyOf(placed));
        for (std::size_t side = 0; isNew && side < allFacings.size(); ++side)
            entry->second[side] =
                surfaceFacing(transformed(placed.collider->points, turn), placed.collider->oneWay, allFacings[side]);
        return entry->second[static_cast<std::size_t>(facing)];
    }

    /// The kinds of tile with a corner that some kind, in some cell nearby, would make a seam with.
    std::vector<bool> suspectKinds(std::size_t lattice) {
        const TileKindList& kinds = world_.map().tileKinds;
        std::vector<bool> suspect(kinds.size());
        for (const Facing facing : allFacings) {
            std::vector<std::pair<std::size_t, Corner>> corners;
            std::set<std::array<double, 4>> stretches;
            for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
                for (const Collider& collider : kinds[kind].colliders()) {
                    const PlacedCollider placed{{}, &collider, tileColliderPlacement(kinds[kind], {0, 0})};
                    const Vec2 origin = intoFrame(facing, placed.place.origin);
                    for (const Corner& corner : surfaceOf(placed, facing).corners)
                        corners.emplace_back(kind, Corner{corner.at + origin, corner.onward});
                    for (const Stretch& stretch : surfaceOf(placed, facing).stretches)
                        stretches.insert({stretch.from.x + origin.x, stretch.from.y + origin.y, stretch.to.x + origin.x,
                                          stretch.to.y + origin.y});
                }
            }
            const Vec2 cell = intoFrame(facing == Facing::Up ? Facing::Up : Facing::Left,
                                        world_.map().layers[lattice].lattice.cellSize);
            for (const auto& [kind, corner] : corners)
                suspect[kind] = suspect[kind] || std::ranges::any_of(stretches, [&, &own = corner](const auto& ends) {
                                    return mayMakeSeam(own, {{ends[0], ends[1]}, {ends[2], ends[3]}}, cell, facing);
                                });
        }
        return suspect;
    }

    /// With the stretch moved by any number of whole cells.
    bool mayMakeSeam(const Corner& corner, const Stretch& stretch, Vec2 cell, Facing facing) const {
        constexpr int mostCells = 8; // a longer shape is rare, and simply looked at
        const Rect bounds = Rect::spanning(stretch.from, stretch.to).grown(reach());
        const CellRange shifts = CellRange::covering({corner.at - bounds.max, corner.at - bounds.min}, cell);
        if (std::max(shifts.last.x - shifts.first.x, shifts.last.y - shifts.first.y) > mostCells)
            return true;
        for (int row = shifts.first.y; row <= shifts.last.y; ++row)
            for (int column = shifts.first.x; column <= shifts.last.x; ++column)
                if (const auto sequel = sequelOf(corner, stretch.moved(Vec2{column, row} * cell), largestStep(facing));
                    sequel && sequel->isSeamAt(corner, facing))
                    return true;
        return false;
    }

    Vec2 parallaxOf(const ColliderRef& ref) const {
        const auto* tile = std::get_if<TileRef>(&ref.owner);
        const auto layer = tile != nullptr ? tile->layer : world_.map().colliders[ref.collider].layer;
        return layer ? world_.map().layers[*layer].parallax : Vec2{1, 1};
    }

    /// Whether both stay together and stop some one character.
    bool formOneGround(const PlacedCollider& a, const PlacedCollider& b) const {
        if (!b.isGround() || parallaxOf(a.ref) != parallaxOf(b.ref))
            return false;
        const Project& project = world_.project();
        bool shared = a.collider->group == b.collider->group;
        for (std::size_t mover = 0; !shared && mover < project.physics.size(); ++mover)
            shared = blocks(project, *a.collider, mover) && blocks(project, *b.collider, mover);
        return shared;
    }

    void examine(const PlacedCollider& placed) {
        for (const Facing facing : allFacings)
            for (const Corner& corner : surfaceOf(placed, facing).corners)
                examine(placed, facing, {corner.at + intoFrame(facing, placed.place.origin), corner.onward});
    }

    void examine(const PlacedCollider& placed, Facing facing, const Corner& corner) {
        const Vec2 at = outOfFrame(facing, corner.at);
        if (!area_.contains(at))
            return;
        std::vector<PlacedCollider> nearby = world_.meeting(Rect::around(at, reach() + 3));
        std::erase_if(nearby, [&](const PlacedCollider& other) { return !formOneGround(placed, other); });

        if (nearby.size() < 2)
            return;

        std::optional<Sequel> next;
        const PlacedCollider* neighbour = nullptr;
        for (const PlacedCollider& other : nearby) {
            for (const Stretch& stretch : surfaceOf(other, facing).stretches) {
                const auto sequel =
                    sequelOf(corner, stretch.moved(intoFrame(facing, other.place.origin)), largestStep(facing));
                if (sequel && (!next || *sequel < *next)) {
                    next = sequel;
                    neighbour = &other;
                }
            }
        }
        if (!next || !next->isSeamAt(corner, facing) ||
            (neighbour->collider == placed.collider && neighbour->place == placed.place))
            return;
        if (!isExposed(nearby, facing, corner, *next) || !found_.emplace(facing, at.x, at.y).second)
            return;
        visit_(corner.onward > 0 ? Seam{facing, placed.ref, neighbour->ref, at, -next->drop, next->gap}
                                 : Seam{facing, neighbour->ref, placed.ref, at, next->drop, next->gap});
    }

    /// Whether a character can get at the seam: nothing covers either side, fills the step, or leaves a mere crack.
    static bool isExposed(std::span<const PlacedCollider> nearby, Facing facing, const Corner& corner,
                          const Sequel& sequel) {
        constexpr double nudge = 0.004;
        constexpr double aside = 1.5, headroom = 3; // which clears the steepest floor
        const double beyond = sequel.gap + 3 * nudge;
        const std::array<Vec2, 8> mustBeAir{
            {{-nudge, -2 * nudge},
             {-nudge, -aside},
             {-aside, -headroom},
             {beyond, -aside},
             {beyond + aside, -headroom},
             {beyond, std::min(sequel.drop / 2, sequel.drop - 0.03)},
             {beyond, std::min(sequel.drop, 0.0) - 0.03},
             {sequel.gap > 0 ? sequel.gap / 2 : beyond, sequel.gap > 0 ? nudge : -aside}}};
        return std::ranges::none_of(nearby, [&](const PlacedCollider& placed) {
            const Polygon shape = placed.points();
            return (facing == Facing::Up || !placed.collider->oneWay) &&
                   std::ranges::any_of(mustBeAir, [&](Vec2 offset) {
                       return encloses(shape, outOfFrame(facing, corner.at + Vec2{offset.x * corner.onward, offset.y}));
                   });
        });
    }

    const CollisionWorld& world_;
    Rect area_;
    const std::function<void(const Seam&)>& visit_;
    std::map<ShapeKey, Surfaces> surfaces_;
    std::set<std::tuple<ShapeKey, double, double>> examined_;
    std::set<std::tuple<Facing, double, double>> found_;
};

} // namespace

void forEachSeam(const CollisionWorld& world, const Rect& area, const std::function<void(const Seam&)>& visit) {
    SeamFinder(world, area, visit).run();
}

} // namespace tilescope
