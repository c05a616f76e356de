#pragma once

#include "model/inspect/frame_facts.hpp"
#include "model/scene/playback.hpp"

namespace tilescope {

/// A clip's tracks, with each key as wide as it lasts, and the playhead at `timeMs` within the clip.
/// `facts` are those of its frames, whose offsets are plotted below them.
/// Returns the time within the clip that the user is scrubbing to.
std::optional<double> drawTimeline(const Clip& clip, std::span<const FrameFacts> facts, double timeMs);

} // namespace tilescope
