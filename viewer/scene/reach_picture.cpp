#include "viewer/scene/reach_picture.hpp"

#include "viewer/paint/palette.hpp"

namespace tilescope {
namespace {

constexpr ReachKey startKey{"S", palette::white, "Start"};
constexpr ReachKey causeKey{"#", palette::vermilion, "Cause of a miss"};
/// In the order of `ReachLine::Kind`.
constexpr auto resultKeys = std::to_array<ReachKey>({{"✓", palette::green, "Reached"},
                                                     {"×", palette::vermilion, "No way found"},
                                                     {"?", palette::grey, "Not known"},
                                                     {"T", palette::orange, "Trap, and the way in"},
                                                     {"↓", palette::pink, "Fall"},
                                                     {"!", palette::yellow, "Snag"},
                                                     {"–", palette::sky, "Unvisited floor"},
                                                     {"▼", palette::vermilion, "Newly lost"},
                                                     {"▲", palette::white, "Newly gained"}});

const ReachKey& keyOf(ReachLine::Kind kind) {
    return resultKeys[static_cast<std::size_t>(kind)];
}

Color shadeOfSpace() {
    return palette::green.faded(0.28F);
}

} // namespace

Color colorOf(ReachLine::Kind kind) {
    return keyOf(kind).color;
}

std::string_view symbolOf(ReachLine::Kind kind) {
    return keyOf(kind).symbol;
}

void drawKey(Painter& painter, Vec2 at, const ReachKey& key) {
    constexpr double radius = 8;
    if (!painter.viewport().visible(radius).contains(at))
        return;
    if (key.symbol.empty())
        return painter.fill(Rect::around(at, painter.viewport().units(radius - 1)), key.color);
    painter.disc(at, radius + 1, palette::shade);
    painter.disc(at, radius, key.color);
    painter.text(at - painter.textSize(key.symbol) / 2.0, key.symbol, palette::shade);
}

std::vector<ReachKey> legendOf(const Reach& reach) {
    using enum ReachLine::Kind;
    std::vector<ReachKey> keys{startKey, {"", shadeOfSpace(), "Where it can go"}};
    const auto addIf = [&](bool isThere, const ReachKey& key) {
        if (isThere)
            keys.push_back(key);
    };
    for (const ReachLine::Kind kind : {Reached, Missed, Unknown})
        addIf(std::ranges::any_of(reach.targets, [&](const auto& target) { return kindOf(reach, target) == kind; }),
              keyOf(kind));
    addIf(std::ranges::any_of(reach.targets, [](const auto& target) { return target.cause.has_value(); }), causeKey);
    addIf(!reach.traps.empty(), keyOf(Trap));
    addIf(!reach.falls.empty(), keyOf(Fall));
    addIf(!reach.snags.empty(), keyOf(Snag));
    addIf(!reach.unvisited.empty(), keyOf(Unvisited));
    return keys;
}

void ReachPicture::draw(Painter& painter, const Scene& scene) const {
    using enum ReachLine::Kind;
    if (scene.mapIndex != reach_->map)
        return;
    const Rect visible = painter.viewport().visible(4);
    const Vec2 above{0, -painter.viewport().units(10)};
    for (const std::size_t part : reach_->space.index.meeting(visible))
        painter.fill(reach_->space.parts[part], shadeOfSpace());
    for (const std::size_t part : reach_->ground.index.meeting(visible))
        painter.line(reach_->ground.parts[part].min, reach_->ground.parts[part].max, palette::green, 3);
    for (const Rect& floor : reach_->unvisited) {
        painter.outline(floor.grown(painter.viewport().units(1)), colorOf(Unvisited), 2);
        drawKey(painter, Vec2{floor.centre().x, floor.min.y} + above, keyOf(Unvisited));
    }
    for (const Reach::Trap& trap : reach_->traps) {
        painter.fill(trap.area, colorOf(Trap).faded(0.25F));
        painter.outline(trap.area, colorOf(Trap), 2);
        painter.arrow(trap.from, trap.way.at, colorOf(Trap), 2);
        drawKey(painter, trap.area.centre(), keyOf(Trap));
    }
    for (const Reach::Fall& fall : reach_->falls) {
        painter.outline(fall.area, colorOf(Fall), 2);
        drawKey(painter, fall.at, keyOf(Fall));
    }
    for (const Reach::Snag& snag : reach_->snags)
        drawKey(painter, snag.way.at + above, keyOf(Snag));
    for (const Reach::Target& target : reach_->targets) {
        const Rect& box = target.landmark.box;
        if (kindOf(*reach_, target) == Missed)
            painter.line(target.way.at, box.centre(), colorOf(Missed), 1);
        if (target.cause)
            drawKey(painter, target.cause->at, causeKey);
        drawKey(painter, Vec2{box.centre().x, box.min.y} + above, keyOf(kindOf(*reach_, target)));
    }
    drawKey(painter, *reach_->walk.start, startKey);
    drawChanges(painter);
}

void ReachPicture::drawChanges(Painter& painter) const {
    using enum ReachLine::Kind;
    for (const auto& [kind, ground] : {std::pair{Lost, &changes_.lostGround}, {Gained, &changes_.gainedGround}})
        for (const auto& [color, width] : {std::pair{palette::shade, 8}, {colorOf(kind), 5}})
            for (const Rect& part : *ground)
                painter.line(part.min, part.max, color, width);
    for (const ReachLine& line : changes_.lines)
        if (line.isAboutOnePlace) {
            painter.outline(line.area.grown(painter.viewport().units(4)), colorOf(line.kind), 3);
            drawKey(painter, {line.area.max.x + painter.viewport().units(14), line.area.centre().y}, keyOf(line.kind));
        }
}

} // namespace tilescope
