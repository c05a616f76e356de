#include "panels/state/play_session.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/files/file_tree.hpp"
#include "model/files/paths.hpp"
#include "model/movement/landmarks.hpp"
#include "model/movement/walk_file.hpp"
#include "model/system/native_path.hpp"

namespace tilescope {

void PlaySession::open() {
    run_.reset();
    mover_.reset();
    picture_.reset();
    problem_.clear();
    prepared_ = false;
    pace_ = Pace::Paused;
    waiting_ = {};
    try {
        if (const auto stored = preferences_.play.find(toText(document_.loaded().path));
            stored != preferences_.play.end())
            waiting_ = parseWalk(stored->second);
        else if (const std::vector<std::string> files = walkFiles(); !files.empty())
            waiting_ = readWalkFile(files.front());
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

void PlaySession::follow() {
    if (!prepared_)
        return;
    Walk next = walk();
    if (document_.hasMap()) {
        const std::optional<std::string> shown = viewOf(view_.scene).map;
        if (std::exchange(next.map, shown).value_or(*shown) != *shown)
            next = {.map = shown, .motion = next.motion, .character = next.character, .size = next.size};
        if (const auto spawns = spawnsAmong(landmarksOf(document_.project(), view_.scene.mapIndex));
            !next.start && !spawns.empty())
            next.start = spawns.front().feet();
    }
    if (!next.character && !next.size) {
        if (const std::vector<Actor> actors = actorsOf(document_.project()); actors.empty())
            next.size = {12, 20};
        else
            next.character = actors.front().name;
    }
    const bool wasAtEnd = !run_ || step_ == run_->stepCount();
    rebuild(std::move(next));
    if (run_) {
        step_ = wasAtEnd ? run_->stepCount() : std::min(step_, run_->stepCount());
        pace_ = run_->stepCount() == 0 ? Pace::Live : pace_;
    }
}

void PlaySession::rebuild(Walk walk) {
    run_.reset();
    mover_.reset();
    picture_.reset();
    problem_.clear();
    project_ = document_.loaded().project;
    waiting_ = std::move(walk);
    if (!document_.hasMap() || !waiting_.start)
        return;
    try {
        mover_ = std::make_unique<Mover>(*project_, view_.scene.mapIndex, waiting_);
        run_.emplace(*mover_, waiting_);
        step_ = std::min(step_, run_->stepCount());
    } catch (const Error& error) {
        problem_ = error.what();
    }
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
    view_.showMap(map);
    resolved.map = viewOf(view_.scene).map;
    prepared_ = true;
    rebuild(std::move(resolved));
    show(0);
    pace_ = Pace::Replaying;
}

std::vector<std::string> PlaySession::walkFiles() const {
    std::vector<std::string> files;
    for (const FileRecord& file : document_.project().files)
        if (paths::hasSuffix(file.path, walkSuffix))
            files.push_back(file.path);
    return files;
}

Walk PlaySession::readWalkFile(const std::string& path) const {
    return parseWalk(readAll(*document_.project().tree->open(path)));
}

Walk PlaySession::finishedWalk() const {
    Walk finished = run_->walk();
    finished.expect = {rounded(run_->end() * 1e4) / 1e4};
    return finished;
}

void PlaySession::hold(const Controls& controls) {
    held_ = controls;
    if (!run_ || controls == Controls())
        return;
    tapped_ = {controls.stick, controls.jump || tapped_.jump};
    run_->rewindTo(step_);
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
    view_.keepInSight(run_->feetAt(step));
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

const RunEvent* PlaySession::lastObstacle() const {
    if (!run_)
        return nullptr;
    const std::vector<RunEvent>& events = run_->events();
    const auto found = std::ranges::find_if(
        events.rbegin(), events.rend(), [&](const RunEvent& event) { return event.obstacle && event.step <= step_; });
    return found == events.rend() ? nullptr : &*found;
}

std::shared_ptr<const Annotation> PlaySession::picture() {
    constexpr std::size_t trailSteps = 1200;
    if (run_ && !picture_)
        picture_ = std::make_shared<const RunPicture>(*run_, step_, trailSteps, RunPicture::Arc::Shown);
    return picture_;
}

} // namespace tilescope
