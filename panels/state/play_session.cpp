#include "panels/state/play_session.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/lookup.hpp"
#include "model/movement/landmarks.hpp"
#include "model/movement/walk_file.hpp"
#include "model/scene/naming.hpp"
#include "model/system/native_path.hpp"
#include "panels/state/walk_files.hpp"

namespace tilescope {
namespace {

/// Whether the same character meets the same solids in both.
bool hasSameSolids(const Walk& one, const Walk& other) {
    return std::tie(one.map, one.character, one.size, one.solid, one.ignoreLayers) ==
           std::tie(other.map, other.character, other.size, other.solid, other.ignoreLayers);
}

} // namespace

void PlaySession::open() {
    run_.reset();
    mover_.reset();
    picture_.reset();
    problem_.clear();
    prepared_ = false;
    pace_ = Pace::Paused;
    waiting_ = {};
    earlier_.clear();
    try {
        if (const auto stored = preferences_.play.find(toText(document_.loaded().path));
            stored != preferences_.play.end())
            waiting_ = parseWalk(stored->second);
        else if (const std::vector<std::string> files = walkFilesIn(document_.project()); !files.empty())
            waiting_ = readWalkIn(document_.project(), files.front());
    } catch (const Error&) { // replaying that file tells what is wrong with it
        waiting_ = {};
    }
    waiting_.inputs.clear();
    waiting_.expect.reset();
}

void PlaySession::prepare() {
    if (!std::exchange(prepared_, true))
        follow();
}

Walk PlaySession::carriedOver(Walk walk) const {
    const Naming layers(view_.scene.map().layers, &Layer::name);
    std::erase_if(walk.ignoreLayers, [&](const std::string& name) { return layers.find(name).empty(); });
    walk.start.reset();
    walk.inputs.clear();
    walk.expect.reset();
    return walk;
}

void PlaySession::follow() {
    if (!prepared_)
        return;
    Walk next = walk();
    if (document_.hasMap()) {
        const std::optional<std::string> shown = viewOf(view_.scene).map;
        if (std::exchange(next.map, shown).value_or(*shown) != *shown) {
            keepForUndo();
            next = carriedOver(std::move(next));
        }
        if (const auto starts = usualStarts(landmarksOf(document_.project(), view_.scene.mapIndex));
            !next.start && !starts.empty())
            next.start = starts.front().feet();
    }
    if (!next.character && !next.size) {
        const Project& project = document_.project();
        if (const std::vector<Actor> actors = actorsOf(project); actors.empty())
            next.size = {12, 20};
        else
            next.character = uniqueNameOf(project, actors[usualActor(project, actors).value_or(0)]);
    }
    const bool wasAtEnd = !run_ || step_ == run_->stepCount();
    rebuild(std::move(next));
    if (run_) {
        step_ = wasAtEnd ? run_->stepCount() : std::min(step_, run_->stepCount());
        pace_ = run_->stepCount() == 0 ? Pace::Live : pace_;
    }
}

void PlaySession::rebuild(Walk walk) {
    // Making the solids takes a pass over the map, which a setting that is being dragged must not cost in each frame.
    const bool keepsMover = run_ && project_ == document_.loaded().project && hasSameSolids(run_->walk(), walk) &&
                            mover_->solids().world().mapIndex() == view_.scene.mapIndex;
    run_.reset();
    picture_.reset();
    problem_.clear();
    std::unique_ptr<Mover> last = std::move(mover_);
    project_ = document_.loaded().project;
    waiting_ = std::move(walk);
    if (!document_.hasMap() || !waiting_.start)
        return;
    try {
        mover_ = keepsMover ? std::move(last) : std::make_unique<Mover>(*project_, view_.scene.mapIndex, waiting_);
        mover_->setMotion(waiting_.motion);
        run_.emplace(*mover_, waiting_);
        step_ = std::min(step_, run_->stepCount());
    } catch (const Error& error) {
        problem_ = error.what();
    }
}

void PlaySession::keepForUndo() {
    constexpr std::size_t most = 50;
    const auto isIdle = [](const Hold& hold) { return hold.controls == Controls(); };
    if (std::ranges::all_of(walk().inputs, isIdle) || (canUndo() && earlier_.back().walk == walk()))
        return;
    if (earlier_.size() == most)
        earlier_.erase(earlier_.begin());
    earlier_.push_back({walk(), step_});
}

void PlaySession::undo() {
    if (!canUndo())
        return;
    EarlierRun earlier = std::move(earlier_.back());
    earlier_.pop_back();
    if (const auto maps = Naming(document_.project().maps, &Map::name).find(earlier.walk.map.value_or(""));
        !maps.empty()) // a reload may have taken it away
        view_.showMap(maps.front());
    rebuild(std::move(earlier.walk));
    seek(earlier.step);
}

void PlaySession::remember() {
    Walk setup = walk();
    setup.inputs.clear();
    setup.expect.reset();
    if (problem_.empty())
        preferences_.play[toText(document_.loaded().path)] = serialize(setup);
}

void PlaySession::change(Walk walk) {
    walk.expect.reset();
    rebuild(std::move(walk));
    remember();
}

void PlaySession::startAt(Vec2 feet) {
    prepare();
    keepForUndo();
    Walk next = walk();
    next.start = feet;
    next.inputs.clear();
    change(std::move(next));
    pace_ = Pace::Live;
}

void PlaySession::replay(const Walk& walk) {
    const std::size_t map = walk.map ? mapFor(document_.project(), walk) : view_.scene.mapIndex;
    const Mover mover(document_.project(), map, walk); // before anything is replaced
    Walk resolved = Run(mover, walk).walk();
    keepForUndo();
    view_.showMap(map);
    resolved.map = viewOf(view_.scene).map;
    prepared_ = true;
    rebuild(std::move(resolved));
    show(0);
    pace_ = Pace::Replaying;
}

Walk PlaySession::finishedWalk() const {
    Walk finished = run_->walk();
    finished.expect = Walk::Expectation::of(run_->end());
    return finished;
}

void PlaySession::hold(const std::optional<Controls>& keys) {
    hasKeys_ = keys && (hasKeys_ || keys == Controls());
    held_ = hasKeys_ ? *keys : Controls();
    if (!run_ || held_ == Controls())
        return;
    tapped_ = {held_.stick, held_.jump || tapped_.jump};
    if (step_ < run_->stepCount()) {
        keepForUndo();
        run_->rewindTo(step_);
        picture_.reset();
    }
    pace_ = Pace::Live;
}

bool PlaySession::isResting() const {
    const Stance& stance = run_->stanceAt(step_);
    return run_->stepCount() >= limits::walkSteps || mover_->hasLeftMap(stance.feet) ||
           (held_ == Controls() && tapped_ == Controls() && mover_->step(stance, {}).to == stance);
}

void PlaySession::takeStep() {
    if (step_ == run_->stepCount()) {
        const Controls tapped = std::exchange(tapped_, {});
        const Vec2 stick = held_.stick != Vec2{0, 0} ? held_.stick : tapped.stick;
        const bool topDown = isTopDown(walk().motion.mode);
        run_->extend({{stick.x, topDown ? stick.y : 0}, !topDown && (held_.jump || tapped.jump)});
    }
    show(step_ + 1);
}

void PlaySession::advance(double seconds) {
    constexpr double longestFrame = 0.25; // after a stall, the character does not race to catch up
    if (!isMoving()) {
        owedSeconds_ = 0;
        return;
    }
    const double stepSeconds = walk().motion.stepSeconds;
    owedSeconds_ += std::min(seconds, longestFrame);
    while (owedSeconds_ >= stepSeconds && isMoving()) {
        if (pace_ == Pace::Replaying && step_ == run_->stepCount())
            pace_ = Pace::Paused;
        else
            takeStep();
        owedSeconds_ -= stepSeconds;
    }
}

void PlaySession::show(std::size_t step) {
    step_ = step;
    picture_.reset();
    keepInSight();
}

void PlaySession::keepInSight() {
    if (run_)
        view_.keepInSight(mover_->mapBoxAt(run_->stanceAt(step_).feet));
}

void PlaySession::seek(std::size_t step) {
    pace_ = Pace::Paused;
    tapped_ = {};
    if (run_)
        show(std::min(step, run_->stepCount()));
}

void PlaySession::stepBy(Step direction) {
    pace_ = Pace::Paused;
    if (run_ && direction == Step::Forward && step_ < limits::walkSteps)
        takeStep();
    else
        seek(std::max<std::size_t>(step_, 1) - 1);
}

void PlaySession::togglePause() {
    if (pace_ != Pace::Paused)
        pace_ = Pace::Paused;
    else if (run_)
        pace_ = step_ < run_->stepCount() ? Pace::Replaying : Pace::Live;
}

std::shared_ptr<const Annotation> PlaySession::picture() {
    constexpr std::size_t trailSteps = 1200;
    if (run_ && !picture_)
        picture_ = std::make_shared<const RunPicture>(*run_, step_, trailSteps, RunPicture::Ahead::Shown);
    return picture_;
}

} // namespace tilescope
