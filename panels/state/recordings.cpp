#include "panels/state/recordings.hpp"

#include "model/base/error.hpp"
#include "model/system/native_path.hpp"

#include <chrono>

namespace tilescope {

void Recordings::start(const Run* run) {
    job_ = std::make_unique<Job>();
    job_->file = screenshots_.nextFile(screenshots_.choices.format == RecordingFormat::Gif ? ".gif" : ".apng");
    try {
        const View view = screenshots_.view();
        Film film;
        if (run != nullptr && run->stepCount() > 0 && !view.clip) {
            job_->rules = document_.rules();
            job_->run.emplace(
                job_->playfield.emplace(document_.project(), run->playfield().startMap(), *job_->rules, run->walk()),
                run->walk());
            film = filmRun(document_.renderer(), view, *job_->run, {});
        } else {
            film = filmView(document_.renderer(), view,
                            {view.clip ? std::nullopt : std::optional(screenshots_.choices.durationMs)},
                            view_.annotations);
        }
        job_->recorder.emplace(document_.painter(), std::move(film), job_->file);
    } catch (const Error& error) {
        job_.reset();
        notices_.show({Severity::Error, error.what()});
    }
}

void Recordings::advance() {
    const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(60);
    try {
        while (job_ && std::chrono::steady_clock::now() < until)
            if (!job_->recorder->advance())
                notices_.show(Notice::saved(std::exchange(job_, nullptr)->file));
    } catch (const Error& error) {
        job_.reset();
        notices_.show({Severity::Error, error.what()});
    }
}

} // namespace tilescope
