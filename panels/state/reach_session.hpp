#pragma once

#include "model/journey/find_reach.hpp"
#include "panels/state/play_session.hpp"
#include "viewer/scene/reach_picture.hpp"

#include <chrono>
#include <future>

namespace tilescope {

/// What traps are measured against.
struct ReachGoal {
    enum class Kind { Usual, Start, Named };
    Kind kind = Kind::Usual;
    std::string name;
    bool operator==(const ReachGoal&) const = default;
};

/// Searches in the background for where the played character can get to.
class ReachSession {
public:
    using Search = std::function<Reach(const Project&, const ReachQuery&, Progress&)>;
    using Goal = ReachGoal;

    ReachSession(const OpenDocument& document, PlaySession& play, Search search = findReach)
        : document_(document), play_(play), search_(std::move(search)) {}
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
    /// Takes the result if it has arrived. Once there has been a search, it also searches again when the rules, the
    /// character or the map have changed, and have then stayed as they are for a moment.
    void update(double seconds);
    bool isBusy() const { return job_ != nullptr || pending_.has_value(); }

    /// Nothing unless it is searching.
    std::optional<double> fraction() const { return job_ ? std::optional(job_->progress.fraction()) : std::nullopt; }
    /// The last answer, which stays while the next is searched for. Before the first, that of the saved walks.
    const std::shared_ptr<const Reach>& result() const { return result_; }
    /// What has changed since the answer before, what is wrong, and then the targets that were reached.
    const std::vector<ReachLine>& lines() const { return lines_; }
    /// Why the last search failed; empty if it did not.
    const std::string& problem() const { return problem_; }
    /// Null if there is nothing to show.
    std::shared_ptr<const Annotation> picture() const { return shown ? picture_ : nullptr; }

    Goal goal;
    /// Whether it searches the whole game, from the game's own start.
    bool world = false;
    bool shown = true;

private:
    /// All that an answer depends on, but for the project.
    struct Question {
        std::size_t map = 0;
        std::shared_ptr<const Rules> rules;
        Walk setup;
        Goal goal;
        bool world = false;
        bool operator==(const Question&) const = default;
    };
    struct Job {
        Progress progress;
        /// These are last, so that they are waited for before the rest is destroyed. The first is not always there.
        std::future<Reach> bySavedWalks, result;

        bool isDone() const;
    };

    Question question() const;
    /// Throws `Error` if it cannot be asked.
    ReachQuery queryOf(const Question& asked) const;
    void launch(const ReachQuery& query);
    void show(Reach reach);
    void followQuestion(double seconds);

    const OpenDocument& document_;

    PlaySession& play_;
    Search search_;
    /// Nothing while Reach is off.
    std::optional<Question> asked_;
    /// Another question, and the seconds for which it has been the same.
    std::optional<Question> pending_;
    double calmSeconds_ = 0;
    /// Those of the project that was last searched.
    std::vector<std::string> mapNames_;
    std::unique_ptr<Job> job_;
    std::vector<std::unique_ptr<Job>> cancelled_;
    std::shared_ptr<const Reach> result_;
    std::shared_ptr<const ReachPicture> picture_;
    std::vector<ReachLine> lines_;
    std::string problem_;
};

} // namespace tilescope
