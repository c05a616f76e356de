#include "viewer/scene/markup_overlay.hpp"

#include "model/base/text.hpp"
#include "model/inspect/description.hpp"
#include "model/inspect/markup_text.hpp"
#include "viewer/paint/palette.hpp"

namespace tilescope {
namespace {

/// With a dark edge, so that it shows on any art.
void strokeMark(Painter& painter, const Polygon& shape, Color color, double width) {
    painter.outline(shape, palette::shade.faded(0.7F * color.a), width + 2);
    painter.outline(shape, color, width);
}

/// Breaks between words where a line would be wider than `width` interface units.
std::vector<std::string> wrappedLines(Painter& painter, std::string_view text, double width) {
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(text, '\n')) {
        lines.emplace_back();
        for (const std::string_view word : split(paragraph, ' ')) {
            if (!lines.back().empty() && painter.textPixels(lines.back() + std::string(word)) > width)
                lines.emplace_back();
            lines.back().append(lines.back().empty() ? "" : " ").append(word);
        }
    }
    return lines;
}

enum class Side { Above, Below };

/// Text on a plate that is centred on one side of `anchor`.
void drawTag(Painter& painter, Vec2 anchor, std::string_view text, Color color, Side side = Side::Above) {
    constexpr double widest = 260;
    const std::vector<std::string> lines = wrappedLines(painter, text, widest);
    const double padding = painter.viewport().units(4);
    const double lineHeight = painter.textSize("").y;
    Vec2 size{0, lineHeight * static_cast<double>(lines.size())};
    for (const std::string& line : lines)
        size.x = std::max(size.x, painter.textSize(line).x);
    Vec2 corner = anchor - Vec2{size.x / 2, side == Side::Above ? size.y + padding : -padding};
    const Rect plate = Rect::at(corner, size).grown(padding);
    painter.fill(plate, palette::shade.faded(0.9F));
    painter.outline(plate, color);
    for (const std::string& line : lines) {
        painter.text(corner, line, palette::white);
        corner.y += lineHeight;
    }
}

void drawProbe(Painter& painter, const Scene& scene, Vec2 feet) {
    const Probe probe = probeOf(scene);
    const Vec2 centre = feet - feetOf(probe);
    const std::vector<Overlap> overlaps = overlapsOf(CollisionWorld(scene), probe, centre);
    for (const Overlap& overlap : overlaps)
        for (const Polygon& shape : outlineOf(scene, overlap.collider))
            strokeMark(painter, shape, overlap.blocks ? palette::vermilion : palette::grey, 1.5);
    const auto deepest = std::ranges::find(overlaps, true, &Overlap::blocks);
    const Color color = deepest != overlaps.end() ? palette::yellow : palette::green;
    strokeMark(painter, transformed(probe.shape, Transform::translation(centre)), color, 2);
    if (deepest != overlaps.end())
        strokeMark(painter, {centre, centre + deepest->push}, palette::white, 1.5);
    drawTag(painter, centre - feetOf(probe) - Vec2{0, painter.viewport().units(8)}, describeOverlaps(overlaps), color);
}

} // namespace

void drawMarkup(Painter& painter, const Scene& scene) {
    const Markup& markup = scene.markup;
    const double unitLength = painter.viewport().units(1);
    for (const Polygon& outline : markup.outlines)
        strokeMark(painter, outline, palette::white, 2);
    if (markup.probe)
        drawProbe(painter, scene, *markup.probe);
    for (const Polygon& ruler : markup.rulers) {
        const Rect span = boundsOf(ruler);
        strokeMark(painter, {ruler.front(), {ruler.back().x, ruler.front().y}, ruler.back()},
                   palette::white.faded(0.45F), 1);
        strokeMark(painter, ruler, palette::yellow, 2);
        drawTag(painter, {span.centre().x, span.max.y + 8 * unitLength},
                describeRuler(scene.map(), ruler.front(), ruler.back()), palette::yellow,
                Side::Below); // notes go above
    }
    for (const Markup::Note& note : markup.notes) {
        const Vec2 tail = note.at + Vec2{18, -42} * unitLength;
        painter.arrow(tail, note.at, palette::shade, 4);
        painter.arrow(tail, note.at, palette::pink, 2);
        if (!note.text.empty())
            drawTag(painter, tail, note.text, palette::pink);
    }
}

} // namespace tilescope
