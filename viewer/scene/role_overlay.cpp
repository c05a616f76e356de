#include "viewer/scene/role_overlay.hpp"

#include "model/geometry/clipping.hpp"
#include "model/movement/landmarks.hpp"
#include "model/rules/borders.hpp"
#include "viewer/paint/palette.hpp"

namespace tilescope {
namespace {

/// In the order of `Role`.
constexpr auto roleLooks = std::to_array<std::pair<Color, std::string_view>>({{palette::blue, ""},
                                                                              {palette::sky, ""},
                                                                              {palette::grey, ""},
                                                                              {palette::vermilion, "×"},
                                                                              {palette::yellow, "H"},
                                                                              {palette::pink, "↑"},
                                                                              {palette::white, "S"},
                                                                              {palette::green, "G"},
                                                                              {palette::orange, "P"},
                                                                              {palette::orange, "D"},
                                                                              {palette::orange, "W"}});
constexpr float roleOpacity = 0.5F;

void drawRoleSymbol(Painter& painter, Role role, const Rect& box) {
    constexpr double smallest = 11;
    if (const std::string_view symbol = symbolOf(role);
        !symbol.empty() && std::min(box.size().x, box.size().y) >= painter.viewport().units(smallest))
        painter.text(box.centre() - painter.textSize(symbol) / 2.0, symbol, palette::shade);
}

} // namespace

Color colorOf(Role role) {
    return roleLooks[static_cast<std::size_t>(role)].first;
}

std::string_view symbolOf(Role role) {
    return roleLooks[static_cast<std::size_t>(role)].second;
}

RoleOverlay::Known::Known(const Scene& scene, const Rules& rules) : shapes(*scene.project, scene.mapIndex, rules) {
    for (const Role role : {Role::Start, Role::Goal})
        for (const Landmark& place : markedPlaces(shapes, role))
            places.emplace_back(role, place.box);
    const Borders borders = Borders::of(*scene.project, scene.mapIndex, rules);
    for (const Rect& wall : borders.walls)
        if (const Rect near = wall.clipped(borders.frame.grown(scene.map().lattice.cellSize.x / 2)); !near.empty())
            walls.push_back(near);
}

void RoleOverlay::draw(Painter& painter, const Scene& scene) {
    const Known& known = maps_.try_emplace(scene.mapIndex, scene, *rules_).first->second;
    const Viewport viewport = painter.viewport();
    // From afar every shape is its box, of which the painter takes hundreds of thousands.
    const bool isFar = scene.map().lattice.cellSize.x < viewport.units(5);
    std::vector<RoleShape> detailed;
    painter.crowd(scene.map().tileCount() + scene.map().cellCount(), [&] {
        known.shapes.forEach(viewport.visible(2), [&](const RoleShape& shape) {
            // An entity's own collider blocks only where a walk says so.
            if (shape.rule == nullptr && std::holds_alternative<EntityRef>(std::get<ColliderRef>(shape.thing).owner))
                return;
            if (!isFar)
                detailed.push_back(shape);
            else if (shape.role != Role::Nothing)
                painter.fill(shape.bounds(), colorOf(shape.role).faded(roleOpacity));
        });
    });
    for (const RoleShape& shape : detailed) {
        const Polygon points = transformed(*shape.points, shape.place);
        const Rect box = boundsOf(points);
        const Color color = colorOf(shape.role);
        const bool isBox = points.size() == 4 && std::abs(signedArea(points)) >= box.size().x * box.size().y - 1e-6;
        if (shape.role != Role::Nothing && isBox)
            painter.fill(box, color.faded(roleOpacity));
        else if (shape.role != Role::Nothing)
            painter.triangles(triangulate(points), {}, color.faded(roleOpacity));
        if (box.size() == Vec2{0, 0})
            painter.disc(box.min, 4, color);
        else if (shape.role != Role::Solid || !isBox)
            painter.outline(points, color, 1);
        if (shape.role == Role::OneWay && isBox)
            painter.line(box.min, {box.max.x, box.min.y}, palette::white, 2);
    }
    for (const RoleShape& shape : detailed)
        drawRoleSymbol(painter, shape.role, shape.bounds());
    for (const Rect& wall : known.walls)
        painter.fill(wall, colorOf(Role::Solid).faded(roleOpacity));
    for (const auto& [role, box] : known.places) {
        painter.outline(box, colorOf(role), 2);
        painter.disc(box.centre(), 8, colorOf(role));
        painter.text(box.centre() - painter.textSize(symbolOf(role)) / 2.0, symbolOf(role), palette::shade);
    }
}

} // namespace tilescope
