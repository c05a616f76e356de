#pragma once

#include "model/collision/ground.hpp"
#include "model/collision/seams.hpp"
#include "viewer/scene/mosaic.hpp"

namespace tilescope {

/// Draws colliders, and keeps what is costly to work out for them. The project must outlive it.
class ColliderOverlay {
public:
    /// One collider, with its direction if it is one-way, and with vertices and normals when it is large on screen.
    void drawOne(Painter& painter, const Collider& collider, const Transform& place, Color color);
    /// Those that are active at a time within the clip, in frame pixels.
    void drawHitboxes(Painter& painter, const Clip& clip, double timeMs);
    /// All that the scene shows, coloured by group, and dimmed where they do not block whom it is viewed as.
    void draw(Painter& painter, const Scene& scene);
    /// The solid ground as one contour, with its seams marked.
    void drawOutline(Painter& painter, const Scene& scene);

private:
    struct Patch {
        std::vector<Edge> edges;
        std::vector<Seam> seams;
    };

    std::unordered_map<const Collider*, std::vector<Vec2>> triangles_;
    Mosaic mosaic_;
    /// A map's outline in squares, for the view that `style` stands for.
    struct Outline {
        std::uint64_t style = 0;
        std::map<std::pair<int, int>, Patch> patches;
    };
    std::map<std::size_t, Outline> outlines_;
};

} // namespace tilescope
