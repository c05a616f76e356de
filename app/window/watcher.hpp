#pragma once

#include "model/project/project.hpp"

#include <atomic>
#include <filesystem>
#include <functional>
#include <thread>

namespace tilescope {

/// Notices when an export changes on disk. It polls sizes and times, which works alike for ZIPs that are replaced, for
/// folders that are deleted and written again, and on network drives.
class Watcher {
public:
    /// Watches `opened`, and for a folder everything in `project` and below its root. A change counts from
    /// `loadStarted`, so that one during the load is not missed. `wake` is called on the watcher's thread.
    Watcher(const std::filesystem::path& opened, const Project& project, std::filesystem::file_time_type loadStarted,
            std::function<void()> wake);

    /// True once for each change, after the files have stopped changing.
    bool takeChange() { return changed_.exchange(false); }

private:
    struct State {
        std::uint64_t hash = 0;
        std::filesystem::file_time_type newest = std::filesystem::file_time_type::min();
    };

    State scan() const;
    void watch(const std::stop_token& stop, std::filesystem::file_time_type loadStarted);

    std::vector<std::filesystem::path> files_;
    std::optional<std::filesystem::path> root_;
    std::function<void()> wake_;
    std::atomic<bool> changed_ = false;
    State loaded_;
    std::jthread thread_;
};

/// Why `fresh` looks half-written beside `good`: a file that was whole no longer reads, or is gone. Else nothing.
std::optional<std::string> signOfHalfWriting(const Project& good, const Project& fresh);

} // namespace tilescope
