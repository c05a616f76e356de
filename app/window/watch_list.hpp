#pragma once

#include "model/project/project.hpp"
#include "model/system/disk.hpp"

#include <deque>
#include <filesystem>
#include <set>

namespace tilescope {

/// The files whose change calls for a reload, with their sizes and times as last seen. Polling those works alike for
/// ZIPs that are replaced, for folders that are deleted and written again, and on network drives.
///
/// A new file is noticed by the time of its folder, which is only then listed again. So unrelated files cost nothing,
/// and unrelated folders take turns.
class WatchList {
public:
    /// The most files and folders that one glance asks the system about.
    static constexpr std::size_t ownPerGlance = 200, othersPerGlance = 40;

    /// Walks the project's folder, which may take long. A change counts from `loadStarted`, so that one during the load
    /// is not missed. The files of `alsoWatched` may lie anywhere, and need not exist.
    WatchList(const std::filesystem::path& opened, const Project& project, disk::Clock::time_point loadStarted,
              std::span<const std::filesystem::path> alsoWatched = {});

    bool changedDuringLoad() const { return changedDuringLoad_; }
    /// Looks at the next few entries. Returns whether any of them has changed.
    bool glance();
    /// Likewise for all of the project's own files.
    bool sweep();
    /// How many entries have been looked at so far.
    std::size_t looks() const { return looks_; }

private:
    struct Stamp {
        disk::Clock::time_point time;
        std::uintmax_t bytes = 0;
        bool operator==(const Stamp&) const = default;
    };
    struct Entry {
        std::filesystem::path path;
        /// For a folder, how far below the root it is.
        std::optional<int> depth;
        /// Nothing if it must be looked at in earnest next time.
        std::optional<Stamp> stamp;
    };
    struct Round {
        /// Adding to it moves no entry.
        std::deque<Entry> entries;
        std::size_t next = 0;
    };

    /// These return whether they met a change that matters.
    bool add(Round& round, const std::filesystem::path& path, std::optional<int> depth = std::nullopt);
    bool addChildren(Round& round, const Entry& folder);
    bool look(Entry& entry, Round& forNewcomers);
    bool lookAtNext(Round& round, std::size_t count);

    Round own_, others_;
    std::set<std::filesystem::path> known_;
    std::size_t looks_ = 0;
    bool changedDuringLoad_ = false;
};

} // namespace tilescope
