#pragma once

#include "panels/state/play_session.hpp"
#include "panels/state/screenshots.hpp"

namespace tilescope {

/// Records the open clip, the run that is being played, or else the map, a little between each two frames of the
/// window.
class Recordings {
public:
    Recordings(const OpenDocument& document, const MapView& view, const Screenshots& screenshots, Notices& notices)
        : document_(document), view_(view), screenshots_(screenshots), notices_(notices) {}

    /// With the choices of screenshots. `run` may be null. Tells of success or failure in a notice.
    void start(const Run* run);
    /// Leaves no file. It must be called before the document is replaced.
    void cancel() { job_.reset(); }
    void advance();
    /// Nothing unless it is recording.
    std::optional<double> fraction() const { return job_ ? std::optional(job_->recorder->fraction()) : std::nullopt; }

private:
    struct Job {
        std::filesystem::path file;
        /// A copy, since the user may play on.
        std::shared_ptr<const Rules> rules;
        std::optional<Playfield> playfield;
        std::optional<Run> run;
        std::optional<Recorder> recorder;
    };

    const OpenDocument& document_;
    const MapView& view_;
    const Screenshots& screenshots_;
    Notices& notices_;
    std::unique_ptr<Job> job_;
};

} // namespace tilescope
