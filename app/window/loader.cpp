#include "app/window/loader.hpp"

#include "model/files/paths.hpp"
#include "model/load/load.hpp"

namespace tilescope {
namespace {

/// The rules file and its baseline, and the places where another rules file would count before it.
std::vector<std::filesystem::path> filesOfRules(const Document& document, const RulesChoice& rules) {
    std::vector<std::filesystem::path> files;
    if (rules.kind == RulesChoice::Kind::Nearest)
        files = placesForRules(*document.game.project, document.path);
    if (rules.kind != RulesChoice::Kind::None)
        files.push_back(document.rulesPlace);
    if (const auto& baseline = document.game.rules->check.baseline)
        files.push_back(document.rulesPlace.parent_path() / toPath(paths::withForwardSlashes(*baseline)));
    return files;
}

Loader::Outcome load(Loader::Purpose purpose, const std::filesystem::path& path,
                     const std::shared_ptr<const Project>& current, const MapChoice& maps, const RulesChoice& rules,
                     Progress& progress) {
    Loader::Outcome outcome{purpose, path};
    const auto started = disk::Clock::now();
    try {
        const auto project = loadProject(path, progress, maps);
        if (purpose == Loader::Purpose::Compare) {
            outcome.comparison = Comparison::of(project, current, displayName(path));
            return outcome;
        }
        outcome.document = Document::of(project, path, rules);
        if (purpose != Loader::Purpose::Look)
            outcome.watchList.emplace(path, *project, started, filesOfRules(*outcome.document, rules));
        if (purpose == Loader::Purpose::Reload)
            outcome.comparison = Comparison::of(current, project, "the last load");
    } catch (const std::exception& error) {
        outcome = {.purpose = purpose, .path = path, .error = error.what()};
    }
    return outcome;
}

} // namespace

void Loader::start(Purpose purpose, const std::filesystem::path& path, std::shared_ptr<const Project> current,
                   MapChoice maps) {
    cancel();
    job_ = std::make_unique<Job>();
    job_->purpose = purpose;
    job_->path = path;
    job_->worker = std::jthread(
        [this, &job = *job_, against = std::move(current), wanted = std::move(maps), rules = chosenRules_[path]] {
            job.outcome = load(job.purpose, job.path, against, wanted, rules, job.progress);
            job.done = true;
            wake_();
        });
}

void Loader::cancel() {
    if (job_) {
        job_->progress.cancel();
        cancelled_.push_back(std::move(job_));
    }
}

std::optional<Loader::Status> Loader::status() const {
    return job_ ? std::optional(Status{job_->purpose, displayName(job_->path), job_->progress.fraction()})
                : std::nullopt;
}

std::optional<Loader::Outcome> Loader::take() {
    std::erase_if(cancelled_, [](const auto& job) { return job->done.load(); });
    if (!job_ || !job_->done)
        return std::nullopt;
    return std::move(std::exchange(job_, nullptr)->outcome);
}

} // namespace tilescope
