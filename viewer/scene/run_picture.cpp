#include "viewer/scene/run_picture.hpp"

#include "model/base/overloaded.hpp"
#include "model/inspect/description.hpp"
#include "viewer/paint/palette.hpp"
#include "viewer/scene/layers.hpp"

namespace tilescope {
namespace {

/// A shape may have been drawn over a sheet of another size than the one that was found. It was drawn over this art if
/// its feet are under the figure and near the figure's own; any other art is stood on those feet.
Vec2 artCorner(const Character& character, Vec2 feet) {
    const Rect figure = character.art.drawable() ? visibleBounds(character.art) : Rect{};
    const Vec2 inFrame = feet + character.artShift;
    if (figure.empty() || (figure.min.x <= inFrame.x && inFrame.x <= figure.max.x &&
                           std::abs(inFrame.y - figure.max.y) <= figure.size().y / 4))
        return -character.artShift;
    return feet - Vec2{figure.centre().x, figure.max.y};
}

/// Where the 0,0 of a map is in a scene; nothing unless the scene's map is that one, or lies beside it in a world.
std::optional<Vec2> offsetIn(const Scene& scene, std::size_t map) {
    return offsetBetween(*scene.project, scene.mapIndex, map);
}

std::vector<Vec2> jumpArc(const Mover& mover, Stance stance, double facing) {
    constexpr std::size_t longest = 600;
    std::vector<Vec2> arc;
    // As high and as far as it gets: at full speed, with the button pressed anew and then held.
    stance.moves.speedX = facing * mover.motion().settings.runSpeed;
    stance.moves.heldJump = false;
    do {
        stance = mover.step(stance, {{facing, 0}, arc.empty() || mover.isStandard()}).to;
        arc.push_back(mover.solids().toMap(stance.feet));
    } while (!stance.onGround && !stance.hasEnded() && !mover.hasLeftMap(stance.feet) && arc.size() < longest);
    return arc;
}

} // namespace

RunPicture::Trail RunPicture::trailOf(const Run& run, std::size_t first, std::size_t last) {
    std::set<std::size_t> warps;
    for (const RunEvent& event : run.events())
        if (event.kind == EventKind::Warped)
            warps.insert(event.step);
    Trail trail;
    for (std::size_t step = first; step <= last; ++step) {
        if (trail.empty() || warps.contains(step))
            trail.emplace_back();
        if (const Place place = run.placeAt(step); trail.back().empty() || trail.back().back().at != place.at)
            trail.back().push_back(place);
    }
    return trail;
}

RunPicture::RunPicture(const Run& run, std::size_t step, std::size_t trailSteps, Ahead ahead)
    : map_(run.situationAt(step).map), actor_(run.moverAt(step).actor()),
      touched_(run.moverAt(step).touching(run.stanceAt(step).feet)) {
    const Mover& mover = run.moverAt(step);
    const Stance& stance = run.stanceAt(step);
    const double facing = run.facingAt(step);
    const Vec2 scale = mover.solids().toMap(Vec2{1, 1});
    place_ = Transform::translation(run.placeAt(step).at) * Transform::scaling(scale * Vec2{facing, 1}) *
             Transform::translation(-actor_.feet);
    outline_ = transformed(actor_.body.outlineAt(stance.feet), Transform::scaling(scale));
    const std::size_t first = step - std::min(step, trailSteps);
    trail_ = trailOf(run, first, step);
    if (ahead == Ahead::Shown)
        laterTrail_ = trailOf(run, step, std::min(run.stepCount(), step + trailSteps));
    if (ahead == Ahead::Shown && stance.onGround && !stance.hasEnded())
        arc_ = jumpArc(mover, stance, facing);
    for (const RunEvent& event : run.events()) {
        if (event.step < first || event.step > step || !event.isMishap())
            continue;
        mishaps_.push_back(run.placeAt(event.step));
        if (event.obstacle && step <= event.lastStep)
            culprits_.emplace_back(event.obstacle->thing);
    }
    const Holdings& holdings = *run.situationAt(step).holdings;
    for (const std::vector<Device::Index>* used : {&holdings.taken, &holdings.opened})
        for (const Device::Index device : *used)
            used_.emplace_back(run.playfield().devices()[device].map, run.playfield().devices()[device].box);
    if (const RunEvent* cause = run.causeAt(step); cause != nullptr && (cause->tile || cause->thing))
        culprits_.push_back(cause->tile ? Item(*cause->tile) : *cause->thing);
}

void RunPicture::drawArt(Painter& painter, const Scene& scene) const {
    if (!actor_.source)
        return;
    match(
        *actor_.source,
        [&](CharacterRef ref) {
            const Character& character = scene.project->characters[ref.character];
            painter.piece(character.art, place_ * Transform::translation(artCorner(character, actor_.feet)));
        },
        [&](DefinitionRef ref) {
            drawSprites(painter, scene.project->definitions[ref.definition], place_, scene.presentation.moment);
        });
}

void RunPicture::drawCharacter(Painter& painter, const Scene& scene) const {
    for (std::size_t index = 2; index < arc_.size(); index += 3) {
        painter.disc(arc_[index], 2.5, palette::shade.faded(0.6F));
        painter.disc(arc_[index], 1.5, palette::white);
    }
    drawArt(painter, scene);
    painter.outline(outline_, palette::shade.faded(0.6F), 3);
    painter.outline(outline_, palette::white, 1);
}

void RunPicture::draw(Painter& painter, const Scene& scene) const {
    for (const auto& [map, box] : used_) {
        if (const auto offset = offsetIn(scene, map)) {
            painter.fill(box.moved(*offset), palette::shade.faded(0.7F));
            painter.outline(box.moved(*offset), palette::green.faded(0.7F), 1);
        }
    }
    const auto light = [&](const Item& item, Color color) {
        for (const Polygon& shape : outlineOf(scene, item))
            painter.outline(shape, color, 2);
    };
    for (const Item& thing : touched_)
        light(thing, palette::green);
    for (const Item& culprit : culprits_)
        light(culprit, palette::vermilion);

    const auto stroke = [&](const Trail& trail, Color color, double width) {
        for (const std::vector<Place>& stretch : trail) {
            const auto inScene = [&](Place place) { return place.at + *offsetIn(scene, place.map); };
            for (std::size_t index = 1; index < stretch.size() && offsetIn(scene, stretch.front().map); ++index)
                painter.line(inScene(stretch[index - 1]), inScene(stretch[index]), color, width);
        }
    };
    stroke(laterTrail_, palette::yellow.faded(0.55F), 1);
    stroke(trail_, palette::shade.faded(0.6F), 4);
    stroke(trail_, palette::yellow, 2);
    for (const Place& mishap : mishaps_) {
        if (const auto offset = offsetIn(scene, mishap.map)) {
            painter.disc(mishap.at + *offset, 4.5, palette::shade);
            painter.disc(mishap.at + *offset, 3, palette::vermilion);
        }
    }
    if (const auto offset = offsetIn(scene, map_))
        painter.moved(*offset, [&] { drawCharacter(painter, scene); });
}

} // namespace tilescope
