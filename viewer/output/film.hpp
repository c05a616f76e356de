#pragma once

#include "viewer/output/play_pictures.hpp"

namespace tilescope {

/// Pictures of one size in time. They are composed one by one, and refer to what the film was made from.
struct Film {
    std::vector<double> durationsMs;
    std::function<Composition(std::size_t frame)> compose;
};

struct Pacing {
    static constexpr double usualDurationMs = 3000;

    std::optional<double> durationMs;
    double framesPerSecond = 25;
};

// These throw `Error` for a name that matches nothing, and past the limit for a recording.
/// A map from the view's time on; or one loop of a clip, with each frame as long as it lasts.
Film filmView(Renderer& renderer, const View& view, const Pacing& pacing, const Annotations& annotations = {});
/// In its own time, with a pause at its end.
Film filmRun(Renderer& renderer, const View& view, const Run& run, const Pacing& pacing);

} // namespace tilescope
