#include "panels/state/reach_session.hpp"

#include "model/base/error.hpp"

#include <chrono>

namespace tilescope {

void ReachSession::start() {
    clear();
    play_.prepare();
    ReachQuery query{.map = view_.scene.mapIndex,
                     .walk = play_.walk(),
                     .targets = landmarksOf(document_.project(), view_.scene.mapIndex)};
    if (!query.walk.start) {
        problem_ = "The character needs a start. Choose Play, and click on the map.";
        return;
    }
    query.goalCount =
        std::ranges::stable_partition(query.targets, [&](const Landmark& one) { return one.name == goal; }).begin() -
        query.targets.begin();
    job_ = std::make_unique<Job>();
    job_->result =
        std::async(std::launch::async, [project = document_.loaded().project, query, &progress = job_->progress] {
            return findReach(*project, query, progress);
        });
}

void ReachSession::cancel() {
    if (job_)
        job_->progress.cancel();
    job_.reset();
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
    if (!job_ || job_->result.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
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
