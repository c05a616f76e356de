#include "viewer/output/film.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/inspect/extent.hpp"

#include <fmt/core.h>

#include <set>

namespace tilescope {
namespace {

/// Frames of equal length, but for the last.
std::vector<double> evenFrames(double durationMs, double framesPerSecond) {
    const double frameMs = 1000 / framesPerSecond;
    const double count = std::max(1.0, std::ceil(durationMs / frameMs - 1e-9));
    if (count > limits::recordedFrames)
        throw Error(fmt::format("the recording would have {:.0f} frames, past the limit of {}; choose a shorter "
                                "--duration or a lower --fps",
                                count, limits::recordedFrames));
    std::vector<double> durations(static_cast<std::size_t>(count), frameMs);
    durations.back() = durationMs - (count - 1) * frameMs;
    return durations;
}

/// The frames keep the first one's size, though a caption's text changes.
Film steady(std::vector<double> durationsMs, const std::function<Composition(std::size_t)>& compose) {
    Composition first = compose(0);
    first.size.x = std::max(first.size.x, compose(durationsMs.size() - 1).size.x);
    return {std::move(durationsMs), [compose, size = first.size, view = first.view](std::size_t frame) {
                Composition composition = compose(frame);
                composition.size = size;
                composition.view = view;
                for (Composition::Pane& pane : composition.panes)
                    pane.area.width = std::min(pane.area.width, size.x - pane.area.x);
                return composition;
            }};
}

View withRegion(const Project& project, View view) {
    if (!view.region && !view.clip) // else it would follow what moves
        view.region = drawnBounds(resolveView(project, view)).moved(resolveView(project, view).viewShift());
    return view;
}

Film filmClip(Renderer& renderer, const View& view) {
    const Clip& clip = clipNamed(renderer.project(), *view.clip);
    if (view.strip || clip.durationMs <= 0)
        throw Error(view.strip
                        ? "--strip: is one picture; give it a name that ends in .png"
                        : fmt::format("--clip: \"{}\" lasts no time, so there is nothing to record", clip.fullName()));
    std::set<double> changes{0, clip.durationMs};
    for (const Track& track : clip.tracks)
        for (const Key& key : track.keys)
            if (track.kind == TrackKind::Sprite && key.timeMs > 0 && key.timeMs < clip.durationMs)
                changes.insert(key.timeMs);
    const std::vector<double> times(changes.begin(), changes.end());
    std::vector<double> durations;
    for (std::size_t frame = 0; frame + 1 < times.size(); ++frame)
        durations.push_back(times[frame + 1] - times[frame]);
    return steady(std::move(durations), [&renderer, view, times](std::size_t frame) {
        View now = view;
        now.presentation.moment = {.timeMs = times[frame]};
        return composeView(renderer, now);
    });
}

} // namespace

Film filmView(Renderer& renderer, const View& view, const Pacing& pacing, const Annotations& annotations) {
    if (view.clip && !pacing.durationMs)
        return filmClip(renderer, view);
    return steady(evenFrames(pacing.durationMs.value_or(Pacing::usualDurationMs), pacing.framesPerSecond),
                  [&renderer, first = withRegion(renderer.project(), view), pacing, annotations](std::size_t frame) {
                      View now = first;
                      now.presentation.moment.timeMs += static_cast<double>(frame) * 1000 / pacing.framesPerSecond;
                      return composeView(renderer, now, annotations);
                  });
}

Film filmRun(Renderer& renderer, const View& view, const Run& run, const Pacing& pacing) {
    constexpr double pauseMs = 800;
    const double stepMs = run.walk().motion.stepSeconds * 1000;
    const double durationMs = pacing.durationMs.value_or(static_cast<double>(run.stepCount()) * stepMs);
    std::vector<double> durations =
        durationMs > 0 ? evenFrames(durationMs, pacing.framesPerSecond) : std::vector<double>();
    durations.push_back(pauseMs);
    return steady(std::move(durations), [&renderer, &run, first = withRegion(renderer.project(), view), pacing, stepMs,
                                         durationMs](std::size_t frame) {
        const double timeMs = std::min(durationMs, static_cast<double>(frame) * 1000 / pacing.framesPerSecond);
        View now = first;
        now.presentation.moment.timeMs += timeMs;
        return composeRun(renderer, now, run, std::min<std::size_t>(run.stepCount(), std::llround(timeMs / stepMs)));
    });
}

} // namespace tilescope
