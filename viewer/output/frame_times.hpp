#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace tilescope {

/// What delays a file format can hold, and browsers will keep to.
struct DelayRule {
    /// A delay is a whole number of these.
    double tickMs = 1;
    /// Browsers show any shorter frame for 100 ms.
    double shortestMs = 1;
};
constexpr DelayRule gifDelays{10, 20};
constexpr DelayRule apngDelays{0.1, 11};

struct TimedFrame {
    std::size_t frame = 0;
    double delayMs = 0;
    bool operator==(const TimedFrame&) const = default;
};

/// Which frames to write, and for how long. Frames that are over before they could be shown are dropped, so that the
/// delays add up to the durations, to a tick. A film that is shorter than the shortest delay lasts that long.
std::vector<TimedFrame> timeFrames(std::span<const double> durationsMs, const DelayRule& rule);

} // namespace tilescope
