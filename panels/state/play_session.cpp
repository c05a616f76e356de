#include "panels/state/play_session.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/lookup.hpp"
#include "model/movement/landmarks.hpp"
#include "model/reach/saved_walks.hpp"
#include "model/scene/naming.hpp"
#include "model/system/native_path.hpp"
#include "model/walk/walk_file.hpp"

namespace tilescope {
namespace {

/// Whether the same character meets the same solids in both.
bool hasSameSolids(const Walk& one, const Walk& other) {
    return one.map == other.map &&
           (one.motion.mode == MoveMode::Standard) == (other.motion.mode == MoveMode::Standard) &&
           std::tie(one.character, one.size, one.solid, one.ignoreLayers) ==
               std::tie(other.character, other.size, other.solid, other.ignoreLayers);
}

/// With the character and the movement of `player`.
Walk playedBy(const Walk& player, Walk walk) {
    walk.motion = player.motion;
    if (player.character || player.size) {
        walk.character = player.character;
        walk.size = player.size;
    }
    walk.solid = player.solid;
    walk.ignoreLayers = player.ignoreLayers;
    return walk;
}

} // namespace

void PlaySession::open() {
    run_.reset();
    playfield_.reset();
    picture_.reset();
    problem_.clear();
    prepared_ = false;
    pace_ = Pace::Paused;
    const Rules& rules = *document_.rules();
    waiting_ = player_ = rules.player;
    usualStart_.reset();
    earlier_.clear();
    try {
        if (const auto stored = preferences_.play.find(toText(document_.loaded().path));
            stored != preferences_.play.end())
            waiting_ = parseWalk(stored->second, player_);
        else if (const std::vector<std::string> files = walkFilesIn(document_.project());
                 !files.empty() && !rules.hasPlayer)
            waiting_ = readWalkIn(document_.project(), files.front(), player_);
    } catch (const Error&) { // replaying that file tells what is wrong with it
        waiting_ = player_;
    }
    if (rules.hasPlayer)
        waiting_ = playedBy(player_, std::move(waiting_));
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

void PlaySession::followPlayer(Walk& walk) {
    const Walk before = std::exchange(player_, document_.rules()->player);
    if (before != player_)
        walk = playedBy(player_, std::move(walk));
    if (before.start != player_.start && walk.start == before.start)
        walk.start = player_.start;
}

bool PlaySession::isRulesPlayer() const {
    const Rules& rules = *document_.rules();
    return rules.hasPlayer && playedBy(rules.player, walk()) == walk() && rules.player.size == walk().size;
}

std::size_t PlaySession::startMap() const {
    const std::vector<std::size_t> named = Naming(document_.project().maps, &Map::name).find(walk().map.value_or(""));
    return named.empty() || !walk().map ? view_.scene.mapIndex : named.front();
}

bool PlaySession::comesToShownMap() const {
    if (!run_ || !document_.hasMap())
        return false;
    // By name, since the run may be of the project before a reload.
    const auto isShown = [&](std::size_t map) { return project_->maps[map].name == view_.scene.map().name; };
    return run_->situationAt(0).map == view_.scene.mapIndex ||
           std::ranges::any_of(run_->events(), isShown, &RunEvent::map);
}

void PlaySession::followMap() {
    if (!comesToShownMap())
        follow();
}

void PlaySession::follow() {
    if (!prepared_)
        return;
    Walk next = walk();
    followPlayer(next);
    if (document_.hasMap()) {
        const std::optional<std::string> shown = viewOf(view_.scene).map;
        const bool hasMap = next.map && !Naming(document_.project().maps, &Map::name).find(*next.map).empty();
        if (!(hasMap && comesToShownMap()) && std::exchange(next.map, shown).value_or(*shown) != *shown) {
            keepForUndo();
            next = carriedOver(std::move(next));
        }
        const auto starts = usualStarts(landmarksOf(
            document_.project(), mapFor(document_.project(), *document_.rules(), next), *document_.rules()));
        if (!starts.empty() && (!next.start || (next.start == usualStart_ && next.isIdle()))) {
            next.start = usualStart_ = starts.front().feet();
        }
    }
    if (!next.character && !next.size) {
        const Project& project = document_.project();
        if (const std::vector<Actor> actors = actorsOf(project); actors.empty())
            next.size =
                Vec2{0.75, 1.25} *
                (document_.hasMap() ? view_.scene.map().lattice.cellSize.x * view_.scene.map().renderScale : 16);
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
    const bool keepsSolids = run_ && project_ == document_.loaded().game.project && rules_ == document_.rules() &&
                             hasSameSolids(run_->walk(), walk);
    run_.reset();
    picture_.reset();
    problem_.clear();
    std::unique_ptr<Playfield> last = std::move(playfield_);
    project_ = document_.loaded().game.project;
    rules_ = document_.rules();
    waiting_ = std::move(walk);
    if (!document_.hasMap() || !waiting_.start)
        return;
    try {
        playfield_ =
            keepsSolids ? std::move(last) : std::make_unique<Playfield>(*project_, startMap(), *rules_, waiting_);
        playfield_->setPlayer(waiting_);
        run_.emplace(*playfield_, waiting_);
        step_ = std::min(step_, run_->stepCount());
    } catch (const Error& error) {
        problem_ = error.what();
    }
}

void PlaySession::keepForUndo() {
    constexpr std::size_t most = 50;
    if (walk().isIdle() || (canUndo() && earlier_.back().walk == walk()))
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
        preferences_.play[toText(document_.loaded().path)] = serialize(setup, player_);
}

void PlaySession::change(Walk walk) {
    walk.expect.reset();
    rebuild(std::move(walk));
    remember();
}

void PlaySession::restart(Walk walk) {
    keepForUndo();
    walk.inputs.clear();
    change(std::move(walk));
    pace_ = Pace::Live;
}

void PlaySession::startAt(Vec2 feet) {
    prepare();
    const Scene& scene = view_.scene;
    const auto holdsFeet = [&](std::size_t map) {
        return scene.project->maps[map].frame.moved(scene.offsetOf(map)).contains(feet);
    };
    if (const auto other = holdsFeet(scene.mapIndex) ? std::nullopt : indexWhere(scene.shownMaps(), holdsFeet)) {
        const std::size_t map = scene.shownMaps()[*other];
        feet -= scene.offsetOf(map);
        view_.enter(map);
    }
    Walk next = startMap() == scene.mapIndex ? walk() : carriedOver(walk());
    next.map = viewOf(scene).map;
    next.start = feet;
    restart(std::move(next));
}

void PlaySession::tryAgain() {
    if (walk().start) {
        restart(walk());
        show(0);
    }
}

void PlaySession::replay(const Walk& walk) {
    const std::size_t map = walk.map ? mapFor(document_.project(), *document_.rules(), walk) : view_.scene.mapIndex;
    const Playfield playfield(document_.project(), map, *document_.rules(), walk); // before anything is replaced
    Walk resolved = Run(playfield, walk).walk();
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
    held_.dash = held_.dash && held_.stick.x != 0; // its key is Shift, which shortcuts use too
    if (!run_ || held_ == Controls())
        return;
    tapped_ = {held_.stick, held_.jump || tapped_.jump, held_.dash || tapped_.dash, held_.use || tapped_.use};
    if (step_ < run_->stepCount()) {
        keepForUndo();
        run_->rewindTo(step_);
        picture_.reset();
    }
    pace_ = Pace::Live;
}

bool PlaySession::isResting() const {
    const Stance& stance = run_->stanceAt(step_);
    const Mover& mover = run_->moverAt(step_);
    return run_->stepCount() >= limits::walkSteps || stance.hasEnded() || mover.hasLeftMap(stance.feet) ||
           (held_ == Controls() && tapped_ == Controls() && mover.step(stance, {}).to == stance &&
            !run_->situationAt(step_).heldUse);
}

void PlaySession::takeStep() {
    if (step_ == run_->stepCount()) {
        const Controls tapped = std::exchange(tapped_, {});
        const Vec2 stick = held_.stick != Vec2{0, 0} ? held_.stick : tapped.stick;
        const bool topDown = isTopDown(walk().motion.mode);
        const bool standard = walk().motion.mode == MoveMode::Standard;
        run_->extend({{stick.x, topDown || standard ? stick.y : 0},
                      !topDown && (held_.jump || tapped.jump),
                      standard && (held_.dash || tapped.dash),
                      held_.use || tapped.use});
    }
    show(std::min(step_ + 1, run_->stepCount()));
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
    if (!run_)
        return;
    view_.follow(run_->placeAt(step_));
    view_.keepInSight(run_->moverAt(step_).mapBoxAt(run_->stanceAt(step_).feet));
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
