#include "viewer/output/frame_times.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <numeric>

namespace tilescope {

std::vector<TimedFrame> timeFrames(std::span<const double> durationsMs, const DelayRule& rule) {
    assert(!durationsMs.empty());
    // Times are rounded rather than delays, so that the errors do not add up.
    const auto ticks = [&](double ms) { return std::llround(ms / rule.tickMs); };
    const auto shortest = ticks(rule.shortestMs);
    const auto total = std::max(shortest, ticks(std::accumulate(durationsMs.begin(), durationsMs.end(), 0.0)));

    std::vector<TimedFrame> frames;
    auto shownUntil = ticks(0);
    double endMs = 0;
    for (std::size_t frame = 0; frame < durationsMs.size() && shownUntil < total; ++frame) {
        endMs += durationsMs[frame];
        if (frame > 0 && ticks(endMs) <= shownUntil)
            continue;
        auto until = std::max(ticks(endMs), shownUntil + shortest);
        if (total - until < shortest) // too little would be left for another
            until = total;
        frames.push_back({frame, static_cast<double>(until - shownUntil) * rule.tickMs});
        shownUntil = until;
    }
    return frames;
}

} // namespace tilescope
