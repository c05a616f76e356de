#include "app/window/watcher.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace tilescope {

Watcher::Watcher(WatchList list, std::function<void()> wake)
    : list_(std::move(list)), wake_(std::move(wake)), thread_([this](const std::stop_token& stop) { watch(stop); }) {}

void Watcher::watch(const std::stop_token& stop) {
    constexpr std::chrono::milliseconds pollInterval{200};
    std::mutex mutex;
    std::condition_variable_any sleeper;
    std::unique_lock lock(mutex);
    bool pending = list_.changedDuringLoad();
    while (!sleeper.wait_for(lock, stop, pollInterval, [&] { return stop.stop_requested(); })) {
        if (pending ? list_.sweep() : list_.glance()) {
            pending = true;
        } else if (std::exchange(pending, false)) {
            changed_ = true;
            wake_();
        }
    }
}

} // namespace tilescope
