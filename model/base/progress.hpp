#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <exception>

namespace tilescope {

class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Shared by a thread that works and one that watches and may cancel.
class Progress {
public:
    void expect(std::uint64_t units) { total_ = units; }

    /// Throws `Cancelled` once `cancel` has been called.
    void advance(std::uint64_t units) {
        done_ += units;
        if (cancelled_)
            throw Cancelled{};
    }

    void cancel() { cancelled_ = true; }

    double fraction() const {
        return std::min(1.0, static_cast<double>(done_) / static_cast<double>(std::max<std::uint64_t>(total_, 1)));
    }

private:
    std::atomic<std::uint64_t> done_ = 0;
    std::atomic<std::uint64_t> total_ = 0;
    std::atomic<bool> cancelled_ = false;
};

} // namespace tilescope
