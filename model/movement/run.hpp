#pragma once

#include "model/movement/playfield.hpp"

namespace tilescope {

enum class EventKind {
    Jump,
    Land,
    Dash,
    Climb,
    Drop,
    Sprang,
    Took,
    Opened,
    Warped,
    Entered,
    Wall,
    Ceiling,
    Stuck,
    Fell,
    Through,
    Died
};

constexpr std::string_view nameOf(EventKind kind) {
    constexpr std::array<std::string_view, 16> names{"jump",  "land",   "dash",    "climb",   "drop", "sprang",
                                                     "took",  "opened", "warped",  "entered", "wall", "ceiling",
                                                     "stuck", "fell",   "through", "died"};
    return names[static_cast<std::size_t>(kind)];
}

/// Given once, however many steps it lasts.
struct RunEvent {
    EventKind kind = EventKind::Jump;
    /// The first step is 1, and 0 is the start.
    std::size_t step = 0, lastStep = 0;
    /// The feet after that step, as `Run::feetAt` gives them, and the map that they are then on.
    Vec2 at{0, 0};
    std::size_t map = 0;
    std::optional<Obstacle> obstacle;
    /// The art that the feet dropped through.
    std::optional<TileRef> tile;
    /// The hazard, spring or device, as `RoleShape::thing`.
    std::optional<Item> thing;
    StepDeeds::Jump jump = StepDeeds::Jump::None;
    /// What a pickup gave, or a door needed; and the same for people.
    std::vector<std::string> possessions;
    std::string possessionsText;

    /// Whether a player would not have meant it.
    bool isMishap() const { return kind >= EventKind::Wall; }
};

/// What came of a walk. The playfield must outlive it.
class Run {
public:
    /// Plays the walk's inputs, or until it dies. Throws `Error` if it has no start, and the map no usual one.
    Run(const Playfield& playfield, Walk walk);

    /// Does nothing once the walk has ended.
    void extend(const Controls& controls);
    /// Forgets what followed this step.
    void rewindTo(std::size_t step);

    const Playfield& playfield() const { return *playfield_; }
    /// It stays as it is at that step until the playfield is next used.
    const Mover& moverAt(std::size_t step) const { return playfield_->moverIn(situationAt(step)); }
    /// With its start filled in.
    const Walk& walk() const { return walk_; }
    std::size_t stepCount() const { return moments_.size() - 1; }
    const Situation& situationAt(std::size_t step) const { return moments_[step].situation; }
    const Stance& stanceAt(std::size_t step) const { return situationAt(step).stance; }
    /// In the pixels of the map on which the walk began, or on which a warp last put it.
    Vec2 feetAt(std::size_t step) const { return playfield_->feetOn(moments_[step].origin, situationAt(step)).value(); }
    /// The same in the pixels of the map that it is then on.
    Place placeAt(std::size_t step) const {
        const Situation& then = situationAt(step);
        return {then.map, playfield_->feetOn(then.map, then).value()};
    }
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
    struct Moment {
        Situation situation;
        /// The map whose pixels the path is in.
        std::size_t origin = 0;
    };

    void advance(const Controls& controls);
    // These take the mover that took the step.
    void noteDeeds(const Mover& mover, const Stance& from, const Stride& stride);
    void noteThing(const Mover& mover, EventKind kind, Role role, Vec2 feet);
    void noteDrop(const Mover& mover, const Stance& from, const Stance& to);
    void noteDevices(const Situation& from, const Turn& turn);
    /// Returns the event if it is new, and null if it only goes on.
    RunEvent* note(EventKind kind);
    RunEvent& noteAnew(EventKind kind);

    const Playfield* playfield_;
    Walk walk_;
    std::vector<Moment> moments_;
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
constexpr std::string_view guessedLabel = "The rules are guessed";

} // namespace tilescope
