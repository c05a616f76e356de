#pragma once

#include <chrono>
#include <optional>

namespace tilescope {

/// The time that one frame of the window may spend on making the pictures that are kept for later frames. It starts
/// with the first, and lasts for that one at least.
class Allowance {
public:
    using Duration = std::chrono::steady_clock::duration;

    explicit Allowance(Duration duration) : duration_(duration) {}

    bool mayBegin() {
        const auto now = std::chrono::steady_clock::now();
        start_ = start_.value_or(now);
        return !hasMadeOne_ || now - *start_ < duration_;
    }
    void noteMade() { hasMadeOne_ = true; }
    /// For a frame that needs more pictures than can be kept, and so could never be finished in parts.
    void lift() { duration_ = Duration::max(); }

private:
    Duration duration_;
    std::optional<std::chrono::steady_clock::time_point> start_;
    bool hasMadeOne_ = false;
};

} // namespace tilescope
