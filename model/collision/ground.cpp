#include "model/collision/ground.hpp"

#include "model/geometry/clipping.hpp"

namespace tilescope {

std::vector<Edge> solidOutline(const CollisionWorld& world, const Rect& area,
                               const std::function<bool(const Collider&)>& counts) {
    std::vector<Polygon> solids;
    for (const PlacedCollider& placed : world.meeting(area.grown(1)))
        if (placed.isGround() && !placed.collider->oneWay && counts(*placed.collider))
            solids.push_back(clipPolygon(placed.points(), area.grown(1)));
    std::vector<Edge> edges;
    for (const Polygon& outline : unite(solids))
        for (const Edge& edge : edgesOf(outline))
            if (const auto part = clipEdge(edge, area))
                edges.push_back(*part);
    return edges;
}

} // namespace tilescope
