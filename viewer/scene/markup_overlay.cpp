#include "viewer/scene/markup_overlay.hpp"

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

/// On each side of `area`, at growing distances; the first side is `first`, as a direction of one unit.
std::vector<Tags::Spot> spotsAround(const Rect& area, Vec2 first, double unitLength) {
    std::vector<Tags::Spot> spots;
    for (const double gap : {8, 36, 64})
        for (const Vec2 side : {first, -first, Vec2{1, 0}, Vec2{-1, 0}})
            spots.push_back({area.centre() + side * (area.size() / 2.0 + gap * unitLength), 0.5 - side / 2.0});
    return spots;
}

/// Where the tail of a note's arrow may be: above its point, below it or beside it, and then the same further out.
std::vector<Tags::Spot> spotsForNote(Vec2 at, double unitLength) {
    std::vector<Tags::Spot> spots;
    for (const double stretch : {1.0, 1.8, 2.6})
        for (const auto& [tail, pivot] : std::to_array<Tags::Spot>({{{18, -42}, {0.5, 1}},
                                                                    {{18, 42}, {0.5, 0}},
                                                                    {{28, -28}, {0, 1}},
                                                                    {{-28, -28}, {1, 1}},
                                                                    {{28, 28}, {0, 0}},
                                                                    {{-28, 28}, {1, 0}},
                                                                    {{40, 0}, {0, 0.5}},
                                                                    {{-40, 0}, {1, 0.5}}}))
            spots.push_back({at + tail * stretch * unitLength, pivot});
    return spots;
}

/// Its ends, and enough of what lies between them.
void keepLineClear(Tags& tags, Vec2 from, Vec2 to, double unitLength) {
    const int pieces = static_cast<int>(std::clamp(length(to - from) / (14 * unitLength), 1.0, 24.0));
    for (int piece = 0; piece <= pieces; ++piece)
        tags.keepClear(Rect::around(from + (to - from) * (piece / static_cast<double>(pieces)),
                                    (piece % pieces == 0 ? 7 : 3) * unitLength));
}

void drawProbe(Painter& painter, Tags& tags, const Scene& scene, Vec2 feet) {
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
    const Rect box = boundsOf(probe.shape).moved(centre);
    tags.add(describeOverlaps(overlaps), color, spotsAround(box, {0, -1}, painter.viewport().units(1)));
    tags.keepClear(box);
}

} // namespace

Tags drawMarkLines(Painter& painter, const Scene& scene, std::span<const Markup::Note> notes, const Rect& ground) {
    const Markup& markup = scene.markup;
    const double unitLength = painter.viewport().units(1);
    Tags tags(painter, ground);
    for (const Polygon& ruler : markup.rulers)
        keepLineClear(tags, ruler.front(), ruler.back(), unitLength);
    for (const Markup::Note& note : notes)
        tags.keepClear(Rect::around(note.at, 7 * unitLength));

    for (const Polygon& outline : markup.outlines)
        strokeMark(painter, outline, palette::white, 2);
    if (markup.probe)
        drawProbe(painter, tags, scene, *markup.probe);
    for (const Polygon& ruler : markup.rulers) {
        strokeMark(painter, {ruler.front(), {ruler.back().x, ruler.front().y}, ruler.back()},
                   palette::white.faded(0.45F), 1);
        strokeMark(painter, ruler, palette::yellow, 2);
    }
    for (const Markup::Note& note : notes) {
        const std::vector<Tags::Spot> spots = spotsForNote(note.at, unitLength);
        const Vec2 tail = (note.text.empty() ? spots.front() : tags.add(note.text, palette::pink, spots)).at;
        keepLineClear(tags, tail, note.at, unitLength);
        painter.arrow(tail, note.at, palette::shade, 4);
        painter.arrow(tail, note.at, palette::pink, 2);
    }
    for (const Polygon& ruler : markup.rulers) // last, since such a text needs no arrow to be understood
        tags.add(describeRuler(scene.map(), ruler.front(), ruler.back()), palette::yellow,
                 spotsAround(boundsOf(ruler), {0, 1}, unitLength));
    return tags;
}

} // namespace tilescope
