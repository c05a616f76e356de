#include "viewer/output/recorder.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/files/paths.hpp"
#include "model/system/native_path.hpp"

#include <fmt/core.h>

namespace tilescope {

std::optional<RecordingFormat> recordingFormatOf(const std::filesystem::path& file) {
    if (paths::hasSuffix(toText(file), ".gif"))
        return RecordingFormat::Gif;
    return paths::hasSuffix(toText(file), ".apng") ? std::optional(RecordingFormat::Apng) : std::nullopt;
}

Recorder::Recorder(Painter& painter, Film film, const std::filesystem::path& file)
    : painter_(painter), film_(std::move(film)),
      frames_(timeFrames(film_.durationsMs, recordingFormatOf(file) == RecordingFormat::Gif ? gifDelays : apngDelays)),
      file_(file) {
    const Composition first = film_.compose(0);
    if (static_cast<double>(first.size.x) * first.size.y > limits::recordedPixels)
        throw Error(fmt::format("a frame would be {} x {} px, past the limit of {:.0f} px for a recording; choose a "
                                "smaller --region or --scale",
                                first.size.x, first.size.y, limits::recordedPixels));
    const ByteSink sink = [this](std::string_view bytes) { file_.write(bytes); };
    if (recordingFormatOf(file) == RecordingFormat::Gif)
        gif_.emplace(first.size, first.view, sink);
    else
        apng_.emplace(first.size, first.view, sink, frames_.size());
}

bool Recorder::advance() {
    const Composition composition = film_.compose(frames_[next_].frame);
    const double durationMs = frames_[next_++].delayMs;
    if (gif_) {
        Image frame{composition.size};
        drawStrips(painter_, composition,
                   [&](const Image& strip) { std::ranges::copy(strip.pixels, std::back_inserter(frame.pixels)); });
        gif_->add(std::move(frame), durationMs);
    } else {
        apng_->beginFrame(durationMs);
        drawStrips(painter_, composition, [&](Image strip) { apng_->add(std::move(strip)); });
    }
    if (next_ < frames_.size())
        return true;
    gif_ ? gif_->finish() : apng_->finish();
    file_.commit();
    return false;
}

} // namespace tilescope
