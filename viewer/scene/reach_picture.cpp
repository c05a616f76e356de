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
                                                     {"▲", palette::white, "Newly gained"},
                                                     {"✓", palette::sky, "Avoided"},
                                                     {"!", palette::vermilion, "Reached, and must not be"}});

const ReachKey& keyOf(ReachLine::Kind kind) {
    return resultKeys[static_cast<std::size_t>(kind)];
}

constexpr float shadeOpacity = 0.28F;

std::size_t stageCountOf(const Reach& reach) {
    return reach.rooms.empty() ? 0 : reach.rooms.back().stage + 1;
}

} // namespace

Color colorOfStage(std::size_t stage) {
    constexpr std::array colors{palette::green, palette::sky,  palette::yellow,
                                palette::pink,  palette::blue, palette::white};
    return colors[stage % colors.size()];
}

Color colorOf(const Reach::Milestone& milestone) {
    if (milestone.role == Role::Door)
        return milestone.isPassed ? palette::sky : palette::vermilion;
    return milestone.role == Role::Goal ? palette::green : palette::yellow;
}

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
    std::vector<ReachKey> keys{startKey, {"", colorOfStage(0).faded(shadeOpacity), "Where it can go"}};
    if (stageCountOf(reach) > 1)
        keys.insert(keys.end(), {{"1", colorOfStage(0), "Rooms that are open at first"},
                                 {"2", colorOfStage(1), "Those that open up next, and so on"}});
    const auto addIf = [&](bool isThere, const ReachKey& key) {
        if (isThere)
            keys.push_back(key);
    };
    for (const ReachLine::Kind kind : {Reached, Missed, Unknown, Avoided, Broken})
        addIf(std::ranges::any_of(reach.targets, [&](const auto& target) { return kindOf(reach, target) == kind; }),
              keyOf(kind));
    addIf(std::ranges::any_of(reach.targets, [](const auto& target) { return target.cause.has_value(); }), causeKey);
    addIf(!reach.traps.empty(), keyOf(Trap));
    addIf(!reach.falls.empty(), keyOf(Fall));
    addIf(!reach.snags.empty(), keyOf(Snag));
    addIf(!reach.unvisited.empty(), keyOf(Unvisited));
    return keys;
}

void ReachPicture::drawRoom(Painter& painter, const Map& map, const Reach::Room& room) const {
    const Rect visible = painter.viewport().visible(4);
    const Color color = colorOfStage(room.stage);
    for (const std::size_t part : room.space.index.meeting(visible))
        painter.fill(room.space.parts[part], color.faded(shadeOpacity));
    for (const std::size_t part : room.ground.index.meeting(visible))
        painter.line(room.ground.parts[part].min, room.ground.parts[part].max, color, 3);
    if (stageCountOf(*reach_) > 1 && !map.frame.empty())
        drawKey(painter, Vec2{map.frame.max.x, map.frame.min.y} + Vec2{-1, 1} * painter.viewport().units(14),
                {std::to_string(room.stage + 1), color});
}

void ReachPicture::drawResults(Painter& painter, std::size_t map) const {
    using enum ReachLine::Kind;
    const Vec2 above{0, -painter.viewport().units(10)};
    for (const Rect& floor : map == reach_->map ? std::span(reach_->unvisited) : std::span<const Rect>()) {
        painter.outline(floor.grown(painter.viewport().units(1)), colorOf(Unvisited), 2);
        drawKey(painter, Vec2{floor.centre().x, floor.min.y} + above, keyOf(Unvisited));
    }
    for (const Reach::Trap& trap : reach_->traps) {
        if (trap.way.map != map)
            continue;
        const bool isDrop = trap.misstep.kind == Reach::Misstep::Kind::Drop;
        if (isDrop) // else the place is harmless with other things held
            painter.fill(trap.area, colorOf(Trap).faded(0.25F));
        painter.outline(trap.area, colorOf(Trap), 2);
        if (trap.misstep.place.map == map)
            painter.arrow(trap.misstep.place.at, trap.way.at, colorOf(Trap), 2);
        drawKey(painter, isDrop ? Vec2{trap.area.centre().x, trap.area.min.y} + above : trap.way.at + 3.0 * above,
                keyOf(Trap));
    }
    for (const Reach::Fall& fall : reach_->falls) {
        if (fall.way.map != map)
            continue;
        painter.outline(fall.area, colorOf(Fall), 2);
        drawKey(painter, fall.at, keyOf(Fall));
    }
    for (const Reach::Snag& snag : reach_->snags)
        if (snag.way.map == map)
            drawKey(painter, snag.way.at + above, keyOf(Snag));
    for (const Reach::Target& target : reach_->targets) {
        const Rect& box = target.landmark.box;
        if (target.landmark.map != map)
            continue;
        if (kindOf(*reach_, target) == Missed && std::isfinite(target.distance))
            painter.line(target.way.at, box.centre(), colorOf(Missed), 1);
        if (target.cause)
            drawKey(painter, target.cause->at, causeKey);
        drawKey(painter, Vec2{box.centre().x, box.min.y} + above, keyOf(kindOf(*reach_, target)));
    }
    if (map == reach_->map)
        drawKey(painter, *reach_->walk.start, startKey);
}

void ReachPicture::draw(Painter& painter, const Scene& scene) const {
    for (const std::size_t map : scene.shownMaps()) {
        painter.moved(scene.offsetOf(map), [&] {
            if (const Reach::Room* room = reach_->roomOf(map))
                drawRoom(painter, scene.project->maps[map], *room);
            else if (reach_->world && !reach_->partial)
                painter.fill(scene.project->maps[map].frame, palette::shade.faded(0.6F));
        });
    }
    for (const std::size_t map : scene.shownMaps()) {
        painter.moved(scene.offsetOf(map), [&] {
            drawResults(painter, map);
            drawChanges(painter, map);
        });
    }
}

void ReachPicture::drawChanges(Painter& painter, std::size_t map) const {
    using enum ReachLine::Kind;
    for (const auto& [kind, ground] : {std::pair{Lost, &changes_.lostGround}, {Gained, &changes_.gainedGround}})
        for (const auto& [color, width] : {std::pair{palette::shade, 8}, {colorOf(kind), 5}})
            for (const Rect& part : map == reach_->map ? std::span(*ground) : std::span<const Rect>())
                painter.line(part.min, part.max, color, width);
    for (const ReachLine& line : changes_.lines)
        if (line.isAboutOnePlace && line.map == map) {
            painter.outline(line.area.grown(painter.viewport().units(4)), colorOf(line.kind), 3);
            drawKey(painter, {line.area.max.x + painter.viewport().units(14), line.area.centre().y}, keyOf(line.kind));
        }
}

} // namespace tilescope
