#pragma once

#include "model/movement/mover.hpp"

namespace tilescope {

enum class EventKind { Jump, Land, Wall, Ceiling, Stuck, Fell, Through };

constexpr std::string_view nameOf(EventKind kind) {
    constexpr std::array<std::string_view, 7> names{"jump", "land", "wall", "ceiling", "stuck", "fell", "through"};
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

    /// Whether a player would not have meant it.
    bool isMishap() const { return kind != EventKind::Jump && kind != EventKind::Land; }
};

/// What came of a walk. The mover must outlive it.
class Run {
public:
    /// Plays all of the walk's inputs. Throws `Error` if it has no start, and the map no usual one.
    Run(const Mover& mover, Walk walk);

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
    Vec2 end() const { return feetAt(stepCount()); }
    const std::vector<RunEvent>& events() const { return events_; }
    /// The last mishap up to a step, or null. Once it has dropped through art, and until it jumps, the walls of that
    /// hole and a fall out of the map are put down to the drop.
    const RunEvent* causeAt(std::size_t step) const;
    /// In words; nothing if it ends where the walk expects, or that expects nothing.
    std::optional<std::string> unmetExpectation() const;

private:
    void advance(const Controls& controls);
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

/// What every result from a format without a runtime says.
constexpr std::string_view standInCaveat =
    "This editor has no runtime, so tilemap-parser's movement stands in; the game may move otherwise.";

constexpr std::string_view standInLabel = "Stand-in movement";

} // namespace tilescope
