#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <thread>

namespace tilescope {

/// Does something again and again on a thread of its own, until it is destroyed.
///
/// It waits on a future rather than on a `std::stop_token`, since with MinGW's GCC 12 a wait that a token interrupts
/// can hang.
class Ticker {
public:
    /// The first tick comes after `delay`.
    Ticker(std::chrono::milliseconds delay, std::chrono::milliseconds interval, std::function<void()> tick)
        : thread_([delay, interval, work = std::move(tick), stopped = stop_.get_future()] {
              for (auto wait = delay; stopped.wait_for(wait) == std::future_status::timeout; wait = interval)
                  work();
          }) {}
    Ticker(const Ticker&) = delete;
    Ticker& operator=(const Ticker&) = delete;
    /// Waits for a tick that is under way.
    ~Ticker() { stop_.set_value(); }

private:
    std::promise<void> stop_;
    std::jthread thread_;
};

} // namespace tilescope
