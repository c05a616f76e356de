#include "panels/state/reach_session.hpp"

#include "model/base/error.hpp"

namespace tilescope {

void ReachSession::start() {
    clear();
    play_.prepare();
    const Project& shownProject = document_.project();
    ReachQuery query = ReachQuery::usual(shownProject, view_.scene.mapIndex, play_.walk());
    query.noStart = ReachQuery::NoStart::Guess;
    if (goal.kind != Goal::Kind::Usual)
        query.goals.clear();
    if (goal.kind == Goal::Kind::Named)
        std::ranges::copy_if(landmarksOf(shownProject, query.map), std::back_inserter(query.goals),
                             [&](const Landmark& one) { return one.name == goal.name; });
    if (!query.walk.start && isTopDown(query.walk.motion.mode)) {
        problem_ = "The character needs a start. Choose Play, and click on the map.";
        return;
    }
    job_ = std::make_unique<Job>();
    job_->result =
        std::async(std::launch::async, [search = search_, project = document_.loaded().project, query,
                                        &progress = job_->progress] { return search(*project, query, progress); });
}

void ReachSession::cancel() {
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
    if ((job_ || result_) && document_.hasMap())
        start();
    else
        clear();
}

void ReachSession::update() {
    std::erase_if(cancelled_, [](const auto& job) { return job->isDone(); });
    if (!job_ || !job_->isDone())
        return;
    try {
        result_ = std::make_shared<const Reach>(job_->result.get());
        picture_ = std::make_shared<const ReachPicture>(result_);
        lines_ = linesOf(document_.project(), *result_);
        std::ranges::stable_partition(lines_,
                                      [](const ReachLine& line) { return line.kind != ReachLine::Kind::Reached; });
    } catch (const Error& error) {
        problem_ = error.what();
    }
    job_.reset();
}

} // namespace tilescope
