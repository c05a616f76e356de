#pragma once

#include "model/scene/playback.hpp"

namespace tilescope {

/// A clip's tracks, with each key as wide as it lasts, and the playhead at `timeMs` within the clip.
/// Returns the time within the clip that the user is scrubbing to.
std::optional<double> drawTimeline(const Clip& clip, double timeMs);

} // namespace tilescope
