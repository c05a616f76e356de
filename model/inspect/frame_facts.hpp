#pragma once

#include "model/project/clip.hpp"

namespace tilescope {

/// Whether nothing of the clip can be seen while this frame lasts. A missing sheet, or a frame that is off it, does not
/// count.
bool isBlank(const Clip& clip, const Key& frame);

/// What shows whether a sprite blinks or jitters.
struct FrameFacts {
    bool isBlank = false;
    /// How far the middle of the bottom edge of what is visible lies from where most frames have it, in pixels.
    /// Nothing if nothing is visible.
    std::optional<Vec2> offset;
};

/// One for each of the clip's frames. It looks at all of their pixels.
std::vector<FrameFacts> frameFactsOf(const Clip& clip);

} // namespace tilescope
