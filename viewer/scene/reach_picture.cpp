#include "viewer/scene/reach_picture.hpp"

#include "viewer/paint/palette.hpp"

namespace tilescope {
namespace {

void drawBadge(Painter& painter, Vec2 at, ReachLine::Kind kind) {
    constexpr double radius = 8;
    if (!painter.viewport().visible(radius).contains(at))
        return;
    painter.disc(at, radius + 1, palette::shade);
    painter.disc(at, radius, colorOf(kind));
    painter.text(at - painter.textSize(symbolOf(kind)) / 2.0, symbolOf(kind), palette::shade);
}

} // namespace

Color colorOf(ReachLine::Kind kind) {
    constexpr std::array colors{palette::green,  palette::vermilion, palette::grey,
                                palette::orange, palette::pink,      palette::yellow};
    return colors[static_cast<std::size_t>(kind)];
}

std::string_view symbolOf(ReachLine::Kind kind) {
    constexpr std::array<std::string_view, 6> symbols{"✓", "×", "?", "T", "↓", "!"};
    return symbols[static_cast<std::size_t>(kind)];
}

void ReachPicture::draw(Painter& painter, const Scene& scene) const {
    using enum ReachLine::Kind;
    if (scene.mapIndex != reach_->map)
        return;
    const Rect visible = painter.viewport().visible(4);
    for (const std::size_t part : reach_->space.index.meeting(visible))
        painter.fill(reach_->space.parts[part], palette::green.faded(0.28F));
    for (const std::size_t part : reach_->ground.index.meeting(visible))
        painter.line(reach_->ground.parts[part].min, reach_->ground.parts[part].max, palette::green, 3);
    for (const Reach::Trap& trap : reach_->traps) {
        painter.fill(trap.area, colorOf(Trap).faded(0.35F));
        painter.outline(trap.area, colorOf(Trap), 2);
        drawBadge(painter, trap.area.centre(), Trap);
    }
    for (const Reach::Way& fall : reach_->falls)
        drawBadge(painter, fall.at, Fall);
    for (const Reach::Snag& snag : reach_->snags)
        drawBadge(painter, snag.way.at, Snag);
    const ReachLine::Kind unreached = reach_->partial ? Unknown : Missed;
    for (const Reach::Target& target : reach_->targets) {
        const Rect& box = target.landmark.box;
        if (!target.way && !reach_->partial)
            painter.line(target.nearestFrom, box.centre(), colorOf(Missed), 1);
        drawBadge(painter, {box.centre().x, box.min.y - painter.viewport().units(10)},
                  target.way ? Reached : unreached);
    }
}

} // namespace tilescope
