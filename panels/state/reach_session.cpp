#include "panels/state/reach_session.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/journey/request.hpp"

namespace tilescope {
namespace {

std::vector<std::string> mapNamesOf(const Project& project) {
    std::vector<std::string> names;
    std::ranges::transform(project.maps, std::back_inserter(names), &Map::name);
    return names;
}

bool hasArrived(const std::future<Reach>& answer) {
    return answer.valid() && answer.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace

bool ReachSession::Job::isDone() const {
    return hasArrived(result) && (!bySavedWalks.valid() || hasArrived(bySavedWalks));
}

ReachSession::Question ReachSession::question() const {
    Question asked{play_.startMap(), document_.rules(), play_.walk(), goal, world};
    asked.setup.inputs.clear();
    asked.setup.expect.reset();
    if (world) { // so that the answer stays while the user looks at other maps, and plays there
        asked.map = 0;
        asked.setup.map = asked.rules->player.map;
        asked.setup.start = asked.rules->player.start;
    }
    return asked;
}

void ReachSession::start() {
    play_.prepare();
    if (result_ && (result_->world != world || (!world && result_->map != play_.startMap())))
        clear();
    cancel();
    problem_.clear();
    asked_ = question();
    try {
        launch(queryOf(*asked_));
    } catch (const Error& error) {
        problem_ = error.what();
    }
}

ReachQuery ReachSession::queryOf(const Question& asked) const {
    const Project& project = document_.project();
    Walk walk = asked.setup;
    std::size_t map = asked.world ? mapFor(project, *asked.rules, walk) : asked.map;
    if (asked.world && !walk.start && usualStarts(landmarksOf(project, map, *asked.rules)).empty()) {
        map = play_.startMap();
        walk.start = play_.walk().start;
    }
    ReachQuery query = queryFor(project, asked.rules, map, std::move(walk), {.world = asked.world});
    query.noStart = ReachQuery::NoStart::Guess;
    const Gazetteer gazetteer(project, *query.rules, map, asked.world);
    const std::span<const Landmark> places = gazetteer.all();
    // With goals in the rules a command asks for those alone. Someone who looks at a level wants the coins too.
    query.targets.clear();
    const bool keepsToGoals = asked.world && hasRuledGoal(places); // but not those of a whole game
    std::ranges::copy_if(places, std::back_inserter(query.targets),
                         [&](const Landmark& one) { return keepsToGoals ? one.isGoal : one.isWorthReaching(); });
    if (goal.kind != Goal::Kind::Usual)
        query.goals.clear();
    if (goal.kind == Goal::Kind::Named)
        std::ranges::copy_if(places, std::back_inserter(query.goals),
                             [&](const Landmark& one) { return one.name == goal.name; });
    if (!query.walk.start && isTopDown(query.walk.motion.mode) && usualStarts(places).empty())
        throw Error("The character needs a start. Choose Play, and click on the map.");
    return query;
}

void ReachSession::launch(const ReachQuery& query) {
    mapNames_ = mapNamesOf(document_.project());
    job_ = std::make_unique<Job>();
    const std::shared_ptr<const Project> project = document_.loaded().game.project;
    if (!result_ && !query.savedWalks.empty())
        job_->bySavedWalks =
            std::async(std::launch::async, [project, query] { return reachBySavedWalks(*project, query); });
    job_->result = std::async(std::launch::async, [search = search_, project, query, &progress = job_->progress] {
        return search(*project, query, progress);
    });
}

void ReachSession::cancel() {
    asked_.reset();
    pending_.reset();
    if (job_) {
        job_->progress.cancel();
        cancelled_.push_back(std::move(job_));
    }
}

void ReachSession::clear() {
    cancel();
    lines_.clear();
    picture_.reset();
    result_.reset();
    problem_.clear();
}

void ReachSession::repeat() {
    if (mapNamesOf(document_.project()) != mapNames_) { // the answer numbers other maps
        lines_.clear();
        picture_.reset();
        result_.reset();
    }
    if (asked_ && document_.hasMap())
        start();
    else
        clear();
}

void ReachSession::show(Reach reach) {
    ReachChanges changes;
    if (result_)
        changes = ReachChanges::between(document_.project(), *result_, reach);
    result_ = std::make_shared<const Reach>(std::move(reach));
    lines_ = linesOf(document_.project(), *result_);
    std::ranges::stable_partition(lines_, [](const ReachLine& line) { return line.kind != ReachLine::Kind::Reached; });
    lines_.insert(lines_.begin(), changes.lines.begin(), changes.lines.end());
    picture_ = std::make_shared<const ReachPicture>(result_, std::move(changes));
}

void ReachSession::followQuestion(double seconds) {
    constexpr double patience = 0.3; // a setting that is being dragged changes in every frame
    Question now = question();
    // Playing a result's walk fills in a start that the search had guessed.
    if (!asked_->setup.start && result_ && now.setup.start == result_->walk.start)
        now.setup.start.reset();
    if (now == asked_) {
        pending_.reset();
        return;
    }
    const bool changedAgain = std::exchange(pending_, now) != now;
    calmSeconds_ = changedAgain ? 0 : calmSeconds_ + seconds;
    if (calmSeconds_ >= patience)
        start();
}

void ReachSession::update(double seconds) {
    std::erase_if(cancelled_, [](const auto& job) { return job->isDone(); });
    if (asked_)
        followQuestion(seconds);
    if (!job_)
        return;
    try {
        if (hasArrived(job_->bySavedWalks))
            if (Reach known = job_->bySavedWalks.get(); std::ranges::any_of(known.targets, &Reach::Target::reached))
                show(std::move(known));
        if (!job_->isDone())
            return;
        show(job_->result.get());
    } catch (const Error& error) {
        problem_ = error.what();
        picture_.reset();
    }
    job_.reset();
}

} // namespace tilescope
