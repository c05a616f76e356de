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

std::vector<Vec2> trailOf(const Run& run, std::size_t first, std::size_t last) {
    std::vector<Vec2> trail;
    for (std::size_t step = first; step <= last; ++step)
        if (trail.empty() || trail.back() != run.feetAt(step))
            trail.push_back(run.feetAt(step));
    return trail;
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

RunPicture::RunPicture(const Run& run, std::size_t step, std::size_t trailSteps, Ahead ahead)
    : map_(run.mover().solids().world().mapIndex()), actor_(run.mover().actor()),
      touched_(run.mover().touching(run.stanceAt(step).feet)) {
    const Mover& mover = run.mover();
    const Stance& stance = run.stanceAt(step);
    const double facing = run.facingAt(step);
    const Vec2 scale = mover.solids().toMap(Vec2{1, 1});
    place_ = Transform::translation(run.feetAt(step)) * Transform::scaling(scale * Vec2{facing, 1}) *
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
        mishaps_.push_back(event.at);
        if (event.obstacle && step <= event.lastStep)
            culprits_.emplace_back(event.obstacle->thing);
    }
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

void RunPicture::draw(Painter& painter, const Scene& scene) const {
    if (scene.mapIndex != map_)
        return;
    const auto light = [&](const Item& item, Color color) {
        for (const Polygon& shape : outlineOf(scene, item))
            painter.outline(shape, color, 2);
    };
    for (const Item& thing : touched_)
        light(thing, palette::green);
    for (const Item& culprit : culprits_)
        light(culprit, palette::vermilion);
    for (std::size_t index = 1; index < laterTrail_.size(); ++index)
        painter.line(laterTrail_[index - 1], laterTrail_[index], palette::yellow.faded(0.55F), 1);
    for (const auto& [color, width] : {std::pair{palette::shade.faded(0.6F), 4}, {palette::yellow, 2}})
        for (std::size_t index = 1; index < trail_.size(); ++index)
            painter.line(trail_[index - 1], trail_[index], color, width);
    for (std::size_t index = 2; index < arc_.size(); index += 3) {
        painter.disc(arc_[index], 2.5, palette::shade.faded(0.6F));
        painter.disc(arc_[index], 1.5, palette::white);
    }
    for (const Vec2 mishap : mishaps_) {
        painter.disc(mishap, 4.5, palette::shade);
        painter.disc(mishap, 3, palette::vermilion);
    }
    drawArt(painter, scene);
    painter.outline(outline_, palette::shade.faded(0.6F), 3);
    painter.outline(outline_, palette::white, 1);
}

} // namespace tilescope
