#pragma once

#include "model/movement/mover.hpp"

namespace tilescope {

enum class EventKind { Jump, Land, Dash, Climb, Drop, Sprang, Entered, Wall, Ceiling, Stuck, Fell, Through, Died };

constexpr std::string_view nameOf(EventKind kind) {
    constexpr std::array<std::string_view, 13> names{"jump",   "land",    "dash", "climb",   "drop",
                                                     "sprang", "entered", "wall", "ceiling", "stuck",
                                                     "fell",   "through", "died"};
    return names[static_cast<std::size_t>(kind)];
}

/// Given once, however many steps it lasts.
struct RunEvent {
    EventKind kind = EventKind::Jump;
    /// The first step is 1, and 0 is the start.
    std::size_t step = 0, lastStep = 0;
    /// The feet after that step, in map pixels.
    Vec2 at{0, 0};
    std::optional<Obstacle> obstacle;
    /// The art that the feet dropped through.
    std::optional<TileRef> tile;
    /// The hazard or the spring, as `RoleShape::thing`; or the map that was entered.
    std::optional<Item> thing;
    StepDeeds::Jump jump = StepDeeds::Jump::None;

    /// Whether a player would not have meant it.
    bool isMishap() const { return kind >= EventKind::Wall; }
};

/// What came of a walk. The mover must outlive it.
class Run {
public:
    /// Plays the walk's inputs, until it dies or enters another map. Throws `Error` if it has no start, and the map no
    /// usual one.
    Run(const Mover& mover, Walk walk);

    /// Does nothing once the walk has ended.
    void extend(const Controls& controls);
    /// Forgets what followed this step.
    void rewindTo(std::size_t step);

    const Mover& mover() const { return *mover_; }
    /// With its start filled in.
    const Walk& walk() const { return walk_; }
    std::size_t stepCount() const { return stances_.size() - 1; }
    const Stance& stanceAt(std::size_t step) const { return stances_[step]; }
    /// In map pixels.
    Vec2 feetAt(std::size_t step) const { return mover_->solids().toMap(stances_[step].feet); }
    /// 1 for right and -1 for left: the way that it last moved.
    double facingAt(std::size_t step) const;
    Vec2 end() const { return feetAt(stepCount()); }
    const std::vector<RunEvent>& events() const { return events_; }
    /// The last mishap up to a step, or null. Once it has dropped through art, and until it jumps, the walls of that
    /// hole and a fall out of the map are put down to the drop.
    const RunEvent* causeAt(std::size_t step) const;
    /// In words; nothing if it ends where the walk expects, or that expects nothing.
    std::optional<std::string> unmetExpectation() const;

private:
    void advance(const Controls& controls);
    void noteDeeds(const Stance& from, const Stride& stride);
    void noteThing(EventKind kind, Role role, Vec2 feet);
    void noteDrop(const Stance& from, const Stance& to);
    /// Returns the event if it is new, and null if it only goes on.
    RunEvent* note(EventKind kind);

    const Mover* mover_;
    Walk walk_;
    std::vector<Stance> stances_;
    std::vector<RunEvent> events_;
    /// The last step that ended on the ground.
    std::optional<std::size_t> lastGrounded_;
    /// Top-down, a character that starts on art leaves the map where it steps off that.
    bool keepsToArt_ = false;
};

/// A sentence, without its full stop.
std::string describe(const Project& project, const RunEvent& event);

/// The name of a `Solid::thing` or a `RoleShape::thing`, for the middle of a sentence.
std::string nameOfThing(const Project& project, const Item& thing);

/// What every result says whose movement is a stand-in.
std::string_view standInCaveat(MoveMode mode);

constexpr std::string_view standInLabel = "Stand-in movement";

} // namespace tilescope
