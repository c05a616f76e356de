#pragma once

#include "app/report/html.hpp"
#include "viewer/output/screenshot.hpp"

namespace tilescope {

/// The page as its sections write it: markup, and pictures that are drawn into it. Needs a current OpenGL context.
struct Sheet {
    /// The most room for a picture of a map.
    static constexpr Vec2 mapPicture{1200, 900};

    Sheet(Painter& shared, const Game& shown, ByteSink sink)
        : project(*shown.project), rules(shown.rules), painter(shared), renderer(painter, shown),
          html(std::move(sink)) {}

    void addFigure(const Composition& picture, std::string_view caption);
    /// On the window's background.
    View viewOfMap(std::size_t map, OverlaySet overlays) const;
    /// The same, with a region and a scale that show `area` within `room`.
    View viewOfArea(std::size_t map, OverlaySet overlays, const Rect& area, Vec2 room) const;

    /// The same around a point, with about `cells` cells across `room`.
    View viewAround(Place place, OverlaySet overlays, double cells, Vec2 room) const;

    const Project& project;
    std::shared_ptr<const Rules> rules;
    Painter& painter;
    Renderer renderer;
    Html html;
};

} // namespace tilescope
