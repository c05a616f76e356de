#include "app/window/watcher.hpp"

#include "model/base/error.hpp"
#include "model/base/hash.hpp"
#include "model/base/lookup.hpp"
#include "model/files/file_tree.hpp"
#include "model/files/paths.hpp"
#include "model/load/discovery.hpp"

#include <fmt/core.h>

#include <condition_variable>

namespace tilescope {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds pollInterval{200};
/// How many folders down new files are noticed. Those that were loaded are watched at any depth.
constexpr int watchedDepth = 4;

bool isUnusable(const FileRecord& file) {
    return file.status == FileStatus::Broken || file.status == FileStatus::Missing;
}

} // namespace

Watcher::Watcher(const fs::path& opened, const Project& project, fs::file_time_type loadStarted,
                 std::function<void()> wake)
    : root_(project.tree->onDisk("")), wake_(std::move(wake)) {
    if (!root_)
        files_.push_back(opened);
    for (const FileRecord& file : project.files)
        if (root_ && file.kind != FileKind::Other && file.status != FileStatus::Unused)
            files_.push_back(*project.tree->onDisk(file.path));
    loaded_ = scan();
    thread_ = std::jthread([this, loadStarted](const std::stop_token& stop) { watch(stop, loadStarted); });
}

Watcher::State Watcher::scan() const {
    State state;
    const auto note = [&](const fs::path& file) {
        std::error_code error;
        const fs::file_time_type time = fs::last_write_time(file, error);
        state.hash = hashMix(hashMix(hashMix(state.hash, hashText(file.generic_string())), fs::file_size(file, error)),
                             time.time_since_epoch().count());
        state.newest = std::max(state.newest, time);
    };
    std::ranges::for_each(files_, note);
    if (!root_)
        return state;
    try { // new files too; an image matters only once something refers to it
        const auto folder = openFolder(*root_, watchedDepth);
        for (const FileEntry& entry : folder->entries())
            if (looksOpenable(entry.path) || entry.path.find("_frame") != std::string::npos)
                note(*root_ / entry.path);
    } catch (const Error&) {
        state.hash = 0; // the folder is gone, perhaps to be written again
    }
    return state;
}

void Watcher::watch(const std::stop_token& stop, fs::file_time_type loadStarted) {
    std::mutex mutex;
    std::condition_variable_any sleeper;
    std::unique_lock lock(mutex);
    std::uint64_t last = loaded_.hash;
    bool pending = loaded_.newest > loadStarted && loaded_.newest <= fs::file_time_type::clock::now();
    while (!sleeper.wait_for(lock, stop, pollInterval, [&] { return stop.stop_requested(); })) {
        const std::uint64_t now = scan().hash;
        if (std::exchange(last, now) != now) {
            pending = true;
        } else if (std::exchange(pending, false)) {
            changed_ = true;
            wake_();
        }
    }
}

std::optional<std::string> signOfHalfWriting(const Project& good, const Project& fresh) {
    for (const FileRecord& file : fresh.files) {
        const auto before = isUnusable(file) ? indexOf(good.files, &FileRecord::path, file.path) : std::nullopt;
        if (isUnusable(file) && (!before || !isUnusable(good.files[*before])))
            return fmt::format("{} is {}", file.path,
                               file.status == FileStatus::Missing ? "missing" : "incomplete or damaged");
    }
    return fresh.maps.empty() && !good.maps.empty() ? std::optional<std::string>("it has no map") : std::nullopt;
}

} // namespace tilescope
