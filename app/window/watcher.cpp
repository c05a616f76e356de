#include "app/window/watcher.hpp"

#include <utility>

namespace tilescope {

namespace {

constexpr std::chrono::milliseconds pollInterval{200};

} // namespace

Watcher::Watcher(WatchList list, std::function<void()> wake)
    : list_(std::move(list)), wake_(std::move(wake)), ticker_(pollInterval, pollInterval, [this] { poll(); }) {}

void Watcher::poll() {
    if (isChanging_ ? list_.sweep() : list_.glance()) {
        isChanging_ = true;
    } else if (std::exchange(isChanging_, false)) {
        changed_ = true;
        wake_();
    }
}

} // namespace tilescope
