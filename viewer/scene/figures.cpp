#include "viewer/scene/figures.hpp"

#include "model/geometry/clipping.hpp"
#include "viewer/paint/palette.hpp"
#include "viewer/scene/guides.hpp"
#include "viewer/scene/pictures.hpp"

namespace tilescope {

namespace {

void drawBareShape(Painter& painter, const Figure& figure, const Polygon& outline, Color color) {
    const Rect bounds = boundsOf(outline);
    if (figure.kind == FigureKind::Point) {
        painter.disc(outline.front(), 5.5, palette::shade);
        painter.disc(outline.front(), 4, color);
    } else if (bounds.size() == Vec2{0, 0}) {
        painter.outline(bounds.grown(painter.viewport().units(5)), color, 1.5);
        drawCross(painter, bounds.min, color);
    } else if (figure.kind == FigureKind::Cross) {
        painter.line(outline[0], outline[2], color, 2);
        painter.line(outline[1], outline[3], color, 2);
    } else {
        if (figure.kind != FigureKind::Polyline)
            painter.triangles(triangulate(outline), {}, color.faded(figure.fillOpacity));
        painter.outline(transformed(outline, Transform::translation(Vec2{painter.viewport().units(1)})),
                        palette::shade.faded(0.7F), 1.5);
        painter.outline(outline, color, 1.5);
    }
}

void drawRoute(Painter& painter, const Route& route, const Transform& place, Vec2 start, Color color) {
    using enum Route::Style;
    const Polygon points = transformed(route.points, place);
    if (route.style == Ring)
        return painter.outline(points, color.faded(0.7F));

    const auto drawLeg = [&](Vec2 from, Vec2 to) {
        painter.line(from, to, palette::shade.faded(0.6F), 3);
        painter.arrow(from, to, color, 1.5);
    };
    Vec2 from = start;
    for (const Vec2 to : route.style == Stops ? Polygon{} : points)
        drawLeg(route.style == Star ? start : std::exchange(from, to), to);
    if (route.style == Loop)
        drawLeg(from, start);
    for (const Vec2 stop : points) {
        painter.disc(stop, 4, palette::shade);
        painter.disc(stop, 2.5, color);
    }
}

} // namespace

void drawFigureArt(Painter& painter, const Figure& figure, Vec2 position, Ink ink, bool withBox) {
    const Rect box = boundsOf(figure.outline).moved(position);
    if (withBox && figure.color && figure.fillOpacity > 0)
        painter.fill(box, figure.color->faded(figure.fillOpacity * ink.tint.a));
    drawBoxArt(painter, *figure.art, box, ink);
}

void drawFigure(Painter& painter, const Figure& figure, const Transform& place) {
    const Color color = figure.color.value_or(palette::grey);
    const Polygon outline = transformed(figure.outline, place);
    for (const Route& route : figure.routes)
        drawRoute(painter, route, place, boundsOf(outline).centre(), color);
    if (figure.isBare())
        drawBareShape(painter, figure, outline, color);
    else if (figure.art && figure.lineOpacity > 0)
        painter.outline(outline, color.faded(figure.lineOpacity));
}

} // namespace tilescope
