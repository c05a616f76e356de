#include "model/movement/run.hpp"

#include "model/base/text.hpp"
#include "model/inspect/description.hpp"
#include "model/movement/ground_art.hpp"
#include "model/movement/landmarks.hpp"

#include <fmt/core.h>

#include <cassert>

namespace tilescope {

Run::Run(const Mover& mover, Walk walk) : mover_(&mover), walk_(std::move(walk)) {
    const CollisionWorld& world = mover.solids().world();
    if (!walk_.start)
        walk_.start = startAmong(landmarksOf(world.project(), world.mapIndex()), std::nullopt).feet();
    stances_.push_back(mover.standing(*walk_.start));
    keepsToArt_ = isTopDown(mover.motion().mode) && standsOnArt(mover, stances_.front().feet);
    if (const Solid* solid = mover.heldBy(stances_.front()))
        note(EventKind::Stuck)->obstacle = mover.obstacleOf(stances_.front(), {solid, stances_.front().feet});
    for (const Hold& hold : walk_.inputs)
        for (std::size_t step = 0; step < hold.steps; ++step)
            advance(hold.controls);
}

void Run::extend(const Controls& controls) {
    walk_.append({controls});
    walk_.expect.reset();
    advance(controls);
}

void Run::rewindTo(std::size_t step) {
    if (step >= stepCount())
        return;
    walk_.truncate(step);
    walk_.expect.reset();
    stances_.resize(step + 1);
    std::erase_if(events_, [&](const RunEvent& event) { return event.step > step; });
    for (RunEvent& event : events_)
        event.lastStep = std::min(event.lastStep, step);
    const auto grounded = std::ranges::find_if(stances_.rbegin(), stances_.rend(), &Stance::onGround);
    lastGrounded_ =
        grounded == stances_.rend() ? std::nullopt : std::optional<std::size_t>(stances_.rend() - grounded - 1);
}

RunEvent* Run::note(EventKind kind) {
    const std::size_t step = stepCount();
    // A jump along a wall has its own events in between, so look past those.
    constexpr std::size_t lookBack = 64;
    const auto recent = std::span(events_).last(std::min(events_.size(), lookBack));
    if (const auto earlier = std::ranges::find(recent.rbegin(), recent.rend(), kind, &RunEvent::kind);
        earlier != recent.rend() && earlier->lastStep + 1 == step) {
        earlier->lastStep = step;
        return nullptr;
    }
    return &events_.emplace_back(RunEvent{kind, step, step, end()});
}

void Run::noteDrop(const Stance& from, const Stance& to) {
    if (to.onGround)
        lastGrounded_ = stepCount();
    if (to.onGround || !lastGrounded_)
        return;
    // Deeper than a seam, and before the far side of a hole becomes a wall.
    constexpr double deepest = 4;
    const Vec2 lastStood = stances_[*lastGrounded_].feet;
    const double level = lastStood.y + std::min(deepest, mover_->solids().cellSize().y / 4);
    if (from.feet.y > level || to.feet.y <= level)
        return;
    if (const auto tile = falseFloorAt(*mover_, to.feet, lastStood))
        if (RunEvent* event = note(EventKind::Through))
            event->tile = tile;
}

void Run::advance(const Controls& controls) {
    const Stance from = stances_.back();
    const Stride stride = mover_->step(from, controls);
    stances_.push_back(stride.to);
    if (from.onGround && stride.to.speedY < 0)
        note(EventKind::Jump);
    noteDrop(from, stride.to);
    for (const auto& [kind, refusal] : {std::pair{EventKind::Wall, stride.wall}, {EventKind::Ceiling, stride.ceiling}})
        if (RunEvent* event = refusal ? note(kind) : nullptr)
            event->obstacle = mover_->obstacleOf(kind == EventKind::Wall ? from : stride.to, *refusal);
    if (!from.onGround && stride.to.onGround)
        note(EventKind::Land);
    if (mover_->hasLeftMap(stride.to.feet) || (keepsToArt_ && !standsOnArt(*mover_, stride.to.feet)))
        note(EventKind::Fell);
}

const RunEvent* Run::causeAt(std::size_t step) const {
    constexpr double widestHole = 4; // cells
    const double across = widestHole * mover_->solids().world().map().lattice.cellSize.x;
    const RunEvent* cause = nullptr;
    bool inHole = false;
    for (const RunEvent& event : events_) {
        if (event.step > step)
            break;
        inHole = inHole && event.kind != EventKind::Jump && event.kind != EventKind::Through &&
                 (event.kind != EventKind::Wall || std::abs(event.at.x - cause->at.x) <= across);
        if (event.isMishap() && !inHole)
            cause = &event;
        inHole = inHole || event.kind == EventKind::Through;
    }
    return cause;
}

std::optional<std::string> Run::unmetExpectation() const {
    if (!walk_.expect || length(end() - walk_.expect->end) <= walk_.expect->within)
        return std::nullopt;
    return fmt::format("the walk ends at {}, which is {} px from the expected {}", pointText(end()),
                       brief(length(end() - walk_.expect->end)), pointText(walk_.expect->end));
}

std::string describe(const Project& project, const RunEvent& event) {
    assert(event.tile.has_value() == (event.kind == EventKind::Through));
    if (event.tile)
        return fmt::format("Leaves the ground, and drops through the tile {}, {}", describe(project, *event.tile).name,
                           kindOf(project, *event.tile).colliders().empty() ? "which has no collider"
                                                                            : "whose collider does not block it");
    if (!event.obstacle)
        return event.kind == EventKind::Fell ? "Leaves the map" : (event.kind == EventKind::Jump ? "Jumps" : "Lands");
    const Obstacle& obstacle = *event.obstacle;
    const std::string name = describe(project, obstacle.collider).name;
    if (event.kind == EventKind::Stuck)
        return fmt::format("Starts inside {}, and no input frees it", name);
    if (obstacle.height)
        return fmt::format("Stopped by {}, which rises {:.1f} px above the feet", name, *obstacle.height);
    return fmt::format("{} {}, by {:.2f} px", event.kind == EventKind::Wall ? "Stopped by" : "Hits its head on", name,
                       obstacle.depth);
}

} // namespace tilescope
