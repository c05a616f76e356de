#include "app/window/loader.hpp"

#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/load/load.hpp"
#include "model/review/earlier.hpp"

namespace tilescope {
namespace {

/// The rules, the baseline and the notes, and the places where another such file would count before them.
std::vector<std::filesystem::path> sideFilesOf(const Document& document) {
    std::vector<std::filesystem::path> files{document.rulesPlace, document.baselinePlace.path,
                                             document.notesPlace.path};
    for (const std::string_view name : sideFileNames)
        std::ranges::copy(placesForSideFile(*document.game.project, document.path, name), std::back_inserter(files));
    return files;
}

void loadDocument(Loader::Outcome& outcome, const MapChoice& maps, const SideFileChoices& sideFiles,
                  Progress& progress) {
    const auto started = disk::Clock::now();
    const auto project = loadProject(outcome.path, progress, maps);
    outcome.document = Document::of(project, outcome.path, sideFiles);
    if (outcome.purpose != Loader::Purpose::Look)
        outcome.watchList.emplace(outcome.path, *project, started, sideFilesOf(*outcome.document));
}

Comparison compareWith(const Loader::Earlier& earlier, const std::shared_ptr<const Project>& current,
                       const std::filesystem::path& path, Progress& progress) {
    const ComparisonChoice& choice = earlier.choice;
    if (earlier.project)
        return Comparison::of(earlier.project, current, earlier.title, choice.since);
    if (choice.since == Since::Export)
        return Comparison::of(loadProject(choice.path, progress), current,
                              "the export " + inQuotes(displayName(choice.path)), choice.since);
    const ProjectAtCommit then = ProjectAtCommit::load(*current, path, choice.revision, progress);
    return Comparison::of(then.project, current, "commit " + then.commit.title(), choice.since);
}

} // namespace

void Loader::start(Purpose purpose, const std::filesystem::path& path, MapChoice maps) {
    launch(purpose, path, [wanted = std::move(maps), sideFiles = chosen_[path]](Outcome& outcome, Progress& progress) {
        loadDocument(outcome, wanted, sideFiles, progress);
    });
}

void Loader::reload(const std::filesystem::path& path, std::shared_ptr<const Project> current,
                    std::optional<Earlier> standing) {
    launch(Purpose::Reload, path,
           [last = std::move(current), kept = std::move(standing), sideFiles = chosen_[path]](Outcome& outcome,
                                                                                              Progress& progress) {
               loadDocument(outcome, nullptr, sideFiles, progress);
               const auto& fresh = outcome.document->game.project;
               outcome.comparison = Comparison::of(last, fresh, std::string(previousSaveTitle));
               // A reload that changes nothing, as when the notes are saved, is no save of the level.
               if (kept && (kept->choice.since != Since::PreviousSave || outcome.comparison->changes.empty()))
                   outcome.standing = compareWith(*kept, fresh, outcome.path, progress);
           });
}

void Loader::compare(const std::filesystem::path& path, std::shared_ptr<const Project> current, Earlier earlier) {
    launch(Purpose::Compare, path,
           [now = std::move(current), then = std::move(earlier)](Outcome& outcome, Progress& progress) {
               outcome.comparison = compareWith(then, now, outcome.path, progress);
           });
}

void Loader::launch(Purpose purpose, const std::filesystem::path& path, std::function<void(Outcome&, Progress&)> work) {
    cancel();
    job_ = std::make_unique<Job>();
    job_->purpose = purpose;
    job_->path = path;
    job_->worker = std::jthread([this, &job = *job_, task = std::move(work)] {
        job.outcome = {job.purpose, job.path};
        try {
            task(job.outcome, job.progress);
        } catch (const std::exception& error) {
            job.outcome = {.purpose = job.purpose, .path = job.path, .error = error.what()};
        }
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
