#pragma once

#include "model/project/item.hpp"
#include "model/scene/scene.hpp"
#include "viewer/paint/painter.hpp"

#include <optional>

namespace tilescope {

/// The arrows from entities to what they refer to. They are found when they are first needed.
class RefArrows {
public:
    struct Arrow {
        /// Following it leads from `here` to `there`. For a ref that comes in from another map, `there` is what refers.
        Item here, there;
        /// In the scene's pixels.
        Vec2 tail, head;
        /// Names the other map if that is not shown. The arrow is then a stub that points its way.
        std::string label;
        Rect plate;
    };

    explicit RefArrows(const Project& project) : project_(project) {}

    /// Those that stay within the scene's map.
    void drawWithin(Painter& painter, const Scene& scene);
    /// Those between the maps of worlds, for all the maps that the scene shows.
    void drawAcross(Painter& painter, const Scene& scene);
    /// The arrow that a click at `point` means, if any. What is at its two ends is not covered by it.
    std::optional<Arrow> at(Painter& painter, const Viewport& viewport, const Scene& scene, Vec2 point);

private:
    struct Link {
        EntityRef from;
        Item to;
    };

    /// Those that start or end on the map.
    const std::vector<Link>& linksOf(std::size_t map);
    std::vector<Arrow> within(const Scene& scene);
    std::vector<Arrow> across(Painter& painter, const Viewport& viewport, const Scene& scene);

    const Project& project_;
    /// By map; empty until it is needed.
    std::vector<std::vector<Link>> links_;
};

} // namespace tilescope
