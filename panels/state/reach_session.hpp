#pragma once

#include "panels/state/play_session.hpp"
#include "viewer/scene/reach_picture.hpp"

#include <chrono>
#include <future>

namespace tilescope {

/// Searches in the background for where the played character can get to.
class ReachSession {
public:
    using Search = std::function<Reach(const Project&, const ReachQuery&, Progress&)>;
    /// What traps are measured against.
    struct Goal {
        enum class Kind { Usual, Start, Named };
        Kind kind = Kind::Usual;
        std::string name;
        bool operator==(const Goal&) const = default;
    };

    ReachSession(const OpenDocument& document, const MapView& view, PlaySession& play, Search search = findReach)
        : document_(document), view_(view), play_(play), search_(std::move(search)) {}
    ReachSession(const ReachSession&) = delete;
    ReachSession& operator=(const ReachSession&) = delete;
    ~ReachSession() { cancel(); }

    /// With the play session's character, settings and start. Replaces the search in progress.
    void start();
    /// Returns at once; the search stops when it next looks.
    void cancel();
    /// Forgets the result too.
    void clear();
    /// For a reload: searches again if there was a search.
    void repeat();
    /// Takes the result if it has arrived.
    void update();

    /// Nothing unless it is searching.
    std::optional<double> fraction() const { return job_ ? std::optional(job_->progress.fraction()) : std::nullopt; }
    /// Null until a search has ended.
    const std::shared_ptr<const Reach>& result() const { return result_; }
    const std::vector<ReachLine>& lines() const { return lines_; }
    /// Why the last search failed; empty if it did not.
    const std::string& problem() const { return problem_; }
    /// Null if there is nothing to show.
    std::shared_ptr<const Annotation> picture() const { return shown ? picture_ : nullptr; }

    Goal goal;
    bool shown = true;

private:
    struct Job {
        Progress progress;
        /// Last, so that it is waited for before the rest is destroyed.
        std::future<Reach> result;

        bool isDone() const { return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
    };

    const OpenDocument& document_;
    const MapView& view_;
    PlaySession& play_;
    Search search_;
    std::unique_ptr<Job> job_;
    std::vector<std::unique_ptr<Job>> cancelled_;
    std::shared_ptr<const Reach> result_;
    std::shared_ptr<const ReachPicture> picture_;
    std::vector<ReachLine> lines_;
    std::string problem_;
};

} // namespace tilescope
