#include "model/movement/run.hpp"

#include "model/base/text.hpp"
#include "model/inspect/description.hpp"
#include "model/movement/ground_art.hpp"
#include "model/movement/landmarks.hpp"

#include <fmt/core.h>

#include <cassert>

namespace tilescope {
namespace {

/// Of an event that has no obstacle and no tile.
std::string plainSentence(const Project& project, const RunEvent& event) {
    const std::string thing = event.thing ? nameOfThing(project, *event.thing) : "a shape with no name";
    switch (event.kind) {
    case EventKind::Jump:
        if (event.jump == StepDeeds::Jump::OffWall)
            return "Jumps off a wall";
        return event.jump == StepDeeds::Jump::InAir ? "Jumps in the air" : "Jumps";
    case EventKind::Dash: return "Dashes";
    case EventKind::Climb: return "Takes hold of a ladder";
    case EventKind::Drop: return "Drops through a one-way floor";
    case EventKind::Sprang: return "Is thrown up by " + thing;
    case EventKind::Took:
        return "Takes " + thing + (event.possessions.empty() ? "" : ", and so holds " + event.possessionsText);
    case EventKind::Opened: return fmt::format("Opens {} with {}", thing, event.possessionsText);
    case EventKind::Warped: return fmt::format("Is taken by {} to the map {}", thing, project.maps[event.map].name);
    case EventKind::Entered: return "Enters the map " + project.maps[event.map].name;
    case EventKind::Died: return "Dies on " + thing;
    case EventKind::Fell: return "Leaves the map";
    default: return "Lands";
    }
}

} // namespace

Run::Run(const Playfield& playfield, Walk walk) : playfield_(&playfield), walk_(std::move(walk)) {
    if (!walk_.start)
        walk_.start =
            startAmong(landmarksOf(playfield.project(), playfield.startMap(), playfield.rules()), std::nullopt).feet();
    moments_.push_back({playfield.standing(*walk_.start), playfield.startMap()});
    const Mover& mover = playfield.mover();
    const Stance& first = stanceAt(0);
    keepsToArt_ = isTopDown(mover.motion().mode) && standsOnArt(mover, first.feet);
    if (const Solid* solid = mover.heldBy(first))
        note(EventKind::Stuck)->obstacle = mover.obstacleOf(first, {solid, first.feet});
    for (const Hold& hold : walk_.inputs)
        for (std::size_t step = 0; step < hold.steps && !stanceAt(stepCount()).hasEnded(); ++step)
            advance(hold.controls);
}

void Run::extend(const Controls& controls) {
    if (stanceAt(stepCount()).hasEnded())
        return;
    walk_.append({controls});
    walk_.expect.reset();
    advance(controls);
}

void Run::rewindTo(std::size_t step) {
    if (step >= stepCount())
        return;
    walk_.truncate(step);
    walk_.expect.reset();
    moments_.resize(step + 1);
    std::erase_if(events_, [&](const RunEvent& event) { return event.step > step; });
    for (RunEvent& event : events_)
        event.lastStep = std::min(event.lastStep, step);
    lastGrounded_.reset();
    for (std::size_t earlier = 0; earlier <= step; ++earlier)
        if (stanceAt(earlier).onGround)
            lastGrounded_ = earlier;
}

double Run::facingAt(std::size_t step) const {
    for (; step > 0; --step)
        if (const double moved = feetAt(step).x - feetAt(step - 1).x; moved != 0)
            return moved > 0 ? 1 : -1;
    return 1;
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
    return &noteAnew(kind);
}

RunEvent& Run::noteAnew(EventKind kind) {
    const std::size_t step = stepCount();
    return events_.emplace_back(RunEvent{kind, step, step, end(), situationAt(step).map});
}

void Run::noteThing(const Mover& mover, EventKind kind, Role role, Vec2 feet) {
    RunEvent* event = note(kind);
    if (const auto cause = event != nullptr ? mover.causeOf(role, feet) : std::nullopt)
        event->thing = cause->thing;
}

void Run::noteDeeds(const Mover& mover, const Stance& from, const Stride& stride) {
    const StepDeeds& deeds = stride.deeds;
    if (deeds.jump == StepDeeds::Jump::DropThrough)
        note(EventKind::Drop);
    else if (RunEvent* event = deeds.jump != StepDeeds::Jump::None ? note(EventKind::Jump) : nullptr)
        event->jump = deeds.jump;
    if (deeds.beganDash)
        note(EventKind::Dash);
    if (stride.to.moves.climbing && !from.moves.climbing)
        note(EventKind::Climb);
    if (deeds.sprang)
        noteThing(mover, EventKind::Sprang, Role::Spring, deeds.effectAt);
}

void Run::noteDrop(const Mover& mover, const Stance& from, const Stance& to) {
    if (to.onGround)
        lastGrounded_ = stepCount();
    if (to.onGround || to.moves.climbing || !lastGrounded_ || situationAt(*lastGrounded_).map != mover.map())
        return;
    // Deeper than a seam, and before the far side of a hole becomes a wall.
    constexpr double deepest = 4;
    const Vec2 lastStood = stanceAt(*lastGrounded_).feet;
    const double level = lastStood.y + std::min(deepest, mover.solids().cellSize().y / 4);
    if (from.feet.y > level || to.feet.y <= level)
        return;
    if (const auto tile = falseFloorAt(mover, to.feet, lastStood);
        tile && mover.solids().shapes().matcher().ruleOf(*tile) == nullptr)
        if (RunEvent* event = note(EventKind::Through))
            event->tile = tile;
}

void Run::noteDevices(const Situation& from, const Turn& turn) {
    const Devices& devices = playfield_->devices();
    bool hasWarped = false;
    for (const Device::Index index : turn.used) {
        const Device& device = devices[index];
        hasWarped = device.role() == Role::Warp;
        RunEvent& event = noteAnew(hasWarped ? EventKind::Warped
                                             : (device.role() == Role::Door ? EventKind::Opened : EventKind::Took));
        event.thing = device.thing;
        event.possessions = devices.namesOf(device.possessions);
        event.possessionsText = devices.textOf(device.possessions);
    }
    if (hasWarped)
        lastGrounded_.reset();
    else if (turn.to.map != from.map)
        noteAnew(EventKind::Entered);
}

void Run::advance(const Controls& controls) {
    const Moment before = moments_.back();
    const Stance& from = before.situation.stance;
    const Turn turn = playfield_->step(before.situation, controls);
    const Stride& stride = turn.stride;
    const auto usedOne = [&](Role role) {
        return std::ranges::any_of(turn.used,
                                   [&](Device::Index used) { return playfield_->devices()[used].role() == role; });
    };
    moments_.push_back({turn.to, usedOne(Role::Warp) ? turn.to.map : before.origin});

    const Mover& mover = playfield_->moverIn(before.situation);
    noteDeeds(mover, from, stride);
    noteDrop(mover, from, stride.to);
    for (const auto& [kind, refusal] : {std::pair{EventKind::Wall, stride.wall}, {EventKind::Ceiling, stride.ceiling}})
        if (RunEvent* event = refusal && !usedOne(Role::Door) ? note(kind) : nullptr)
            event->obstacle = mover.obstacleOf(kind == EventKind::Wall ? from : stride.to, *refusal);
    if (!from.onGround && stride.to.onGround)
        note(EventKind::Land);
    noteDevices(before.situation, turn);
    if (stride.to.fate == Fate::Died)
        noteThing(mover, EventKind::Died, Role::Deadly, stride.deeds.effectAt);
    else if (!stride.to.hasEnded() &&
             (mover.hasLeftMap(stride.to.feet) || (keepsToArt_ && !standsOnArt(mover, stride.to.feet))))
        note(EventKind::Fell);
}

const RunEvent* Run::causeAt(std::size_t step) const {
    constexpr double widestHole = 4; // cells
    const double across = widestHole * playfield_->project().maps[playfield_->startMap()].lattice.cellSize.x;
    const RunEvent* cause = nullptr;
    bool inHole = false;
    for (const RunEvent& event : events_) {
        if (event.step > step)
            break;
        inHole = inHole && event.kind != EventKind::Jump && event.kind != EventKind::Through &&
                 (event.kind != EventKind::Wall || std::abs(event.at.x - cause->at.x) <= across);
        if (event.isMishap() && (!inHole || event.kind == EventKind::Died))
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

std::string nameOfThing(const Project& project, const Item& thing) {
    const Description description = describe(project, thing);
    return std::holds_alternative<ColliderRef>(thing) ? description.name
                                                      : fmt::format("the {} {}", description.kind, description.name);
}

std::string_view standInCaveat(MoveMode mode) {
    return mode == MoveMode::Standard
               ? "The mode standard moves as most engines do, and stands in for the game, which may move otherwise."
               : "This editor has no runtime, so tilemap-parser's movement stands in; the game may move otherwise.";
}

std::string describe(const Project& project, const RunEvent& event) {
    assert(event.tile.has_value() == (event.kind == EventKind::Through));
    if (event.tile)
        return fmt::format("Leaves the ground, and drops through the tile {}, {}", describe(project, *event.tile).name,
                           kindOf(project, *event.tile).colliders().empty() ? "which has no collider"
                                                                            : "whose collider does not block it");
    if (!event.obstacle)
        return plainSentence(project, event);
    const Obstacle& obstacle = *event.obstacle;
    const std::string name = std::holds_alternative<MapRef>(obstacle.thing) ? "the wall at the map's edge"
                                                                            : nameOfThing(project, obstacle.thing);
    if (event.kind == EventKind::Stuck)
        return fmt::format("Starts inside {}, and no input frees it", name);
    if (obstacle.height)
        return fmt::format("Stopped by {}, which rises {:.1f} px above the feet", name, *obstacle.height);
    return fmt::format("{} {}, by {:.2f} px", event.kind == EventKind::Wall ? "Stopped by" : "Hits its head on", name,
                       obstacle.depth);
}

} // namespace tilescope
