#pragma once

#include "model/movement/run.hpp"
#include "panels/state/map_view.hpp"
#include "panels/state/preferences.hpp"
#include "viewer/scene/run_picture.hpp"

namespace tilescope {

/// The character that is played on the map, and its run so far.
class PlaySession {
public:
    enum class Pace {
        Paused,
        /// Plays what is recorded, and pauses at its end.
        Replaying,
        /// Follows the keys, and records a step whenever one changes anything.
        Live
    };

    PlaySession(const OpenDocument& document, MapView& view, Preferences& preferences)
        : document_(document), view_(view), preferences_(preferences) {}

    /// For another project: takes the setup that was last used with it, or else that of its first walk file. The player
    /// of the game's rules comes before both.
    void open();
    /// For a reload or other rules: plays the same inputs again, if they come to the map that is shown.
    void follow();
    /// For another map. A run that comes to it stays as it is.
    void followMap();
    /// Makes the run if there is none yet. It costs a pass over the map's colliders, so it waits for a user who plays.
    void prepare();

    /// With the inputs so far.
    const Walk& walk() const { return run_ ? run_->walk() : waiting_; }
    /// Whether the character and its settings are those of the rules.
    bool isRulesPlayer() const;
    /// Plays the inputs again with another character or other settings.
    void change(Walk walk);
    /// Drops the inputs. The feet are in the pixels of the map that is shown, and may be on another of its world.
    void startAt(Vec2 feet);
    /// From the same start.
    void tryAgain();
    /// Brings back the last run that was cut short or replaced.
    void undo();
    bool canUndo() const { return !earlier_.empty(); }
    /// Shows the walk's map, and plays it from its start. Throws `Error` for a name that matches nothing.
    void replay(const Walk& walk);
    /// As a test that it ends where it does now. There must be a run.
    Walk finishedWalk() const;

    /// The keys in this frame. Any of them plays on from the step that is shown, and cuts off what followed it. Nothing
    /// if the keys are not the character's; those that are down when it gets them back count once they are let go.
    void hold(const std::optional<Controls>& keys);
    /// By this much real time, in whole steps.
    void advance(double seconds);
    void seek(std::size_t step);
    /// Pauses one step back or on; at the end of the run, that records a step.
    void stepBy(Step direction);
    void togglePause();
    void pause() { pace_ = Pace::Paused; }
    /// Moves the camera so that the character is well in view.
    void keepInSight();

    /// Null without a start, and if there is a problem.
    const Run* run() const { return run_ ? &*run_ : nullptr; }
    /// Why the setup cannot be played; empty if it can.
    const std::string& problem() const { return problem_; }
    /// Whether the character is on the map that is shown, at the step that is shown.
    bool isOnShownMap() const { return run_ && run_->situationAt(step_).map == view_.scene.mapIndex; }
    /// The map on which the walk starts.
    std::size_t startMap() const;
    std::size_t step() const { return step_; }
    Pace pace() const { return pace_; }
    bool isMoving() const { return run_ && (pace_ == Pace::Replaying || (pace_ == Pace::Live && !isResting())); }
    /// What last went wrong, up to the step that is shown; or null.
    const RunEvent* lastMishap() const { return run_ ? run_->causeAt(step_) : nullptr; }
    /// Null without a run.
    std::shared_ptr<const Annotation> picture();

private:
    struct EarlierRun {
        Walk walk;
        std::size_t step = 0;
    };

    /// The same setup for the map that is shown, with no start and no inputs.
    Walk carriedOver(Walk walk) const;
    /// Takes over what has changed of the rules' player.
    void followPlayer(Walk& walk);
    bool comesToShownMap() const;
    void restart(Walk walk);
    void keepForUndo();
    void rebuild(Walk walk);
    void remember();
    bool isResting() const;
    void takeStep();
    void show(std::size_t step);

    const OpenDocument& document_;
    MapView& view_;
    Preferences& preferences_;
    /// The playfield points into these, and may outlast a reload by a moment.
    std::shared_ptr<const Project> project_;
    std::shared_ptr<const Rules> rules_;
    std::unique_ptr<Playfield> playfield_;
    std::optional<Run> run_;
    /// The setup while there is no run.
    Walk waiting_;
    /// The rules' player when the setup last followed it, and the start that it was given for want of another.
    Walk player_;
    std::optional<Vec2> usualStart_;
    bool prepared_ = false;
    std::string problem_;
    std::size_t step_ = 0;
    Pace pace_ = Pace::Paused;
    /// `tapped_` keeps a press until a step has used it, however short it was.
    Controls held_, tapped_;
    bool hasKeys_ = false;
    /// The latest is last.
    std::vector<EarlierRun> earlier_;
    double owedSeconds_ = 0;
    std::shared_ptr<const RunPicture> picture_;
};

} // namespace tilescope
