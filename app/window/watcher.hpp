#pragma once

#include "app/system/ticker.hpp"
#include "app/window/watch_list.hpp"

#include <atomic>
#include <functional>

namespace tilescope {

/// Polls a list on a thread of its own, and tells when an export has changed on disk.
class Watcher {
public:
    /// `wake` is called on the watcher's thread.
    Watcher(WatchList list, std::function<void()> wake);

    /// True once for each change, after the files have stopped changing.
    bool takeChange() { return changed_.exchange(false); }

private:
    void poll();

    WatchList list_;
    std::function<void()> wake_;
    /// Whether the files have begun to change, and have yet to be seen still.
    bool isChanging_ = list_.changedDuringLoad();
    std::atomic<bool> changed_ = false;
    /// Last, so that it is joined before the rest is destroyed.
    Ticker ticker_;
};

} // namespace tilescope
