#include "app/window/watch_list.hpp"

#include "model/files/file_tree.hpp"
#include "model/files/paths.hpp"
#include "model/load/discovery.hpp"
#include "model/system/native_path.hpp"

#include <chrono>
#include <ranges>

namespace tilescope {
namespace {

namespace fs = std::filesystem;

/// How many folders down new files are noticed. Those that were loaded are watched at any depth.
constexpr int watchedDepth = 4;
/// A folder that was changed this recently may be changed again without its time moving.
constexpr std::chrono::seconds coarsestFileTime{2};

/// An image matters only once something refers to it, unless it is a frame of an animated tileset.
bool mayJoinProject(std::string_view name) {
    return looksOpenable(name) || name.find("_frame") != std::string_view::npos;
}

} // namespace

WatchList::WatchList(const fs::path& opened, const Project& project, disk::Clock::time_point loadStarted,
                     std::span<const fs::path> alsoWatched) {
    for (const fs::path& file : alsoWatched)
        add(own_, file);
    if (const auto root = project.tree->onDisk("")) {
        std::set<std::string> folders{""};
        for (const FileRecord& file : project.files) {
            if (file.kind == FileKind::Other || (file.kind == FileKind::Image && file.status == FileStatus::Unused))
                continue;
            add(own_, *project.tree->onDisk(file.path));
            for (auto folder = paths::folderOf(file.path); paths::isInside(file.path, "") && !folder.empty();
                 folder = paths::folderOf(folder))
                folders.emplace(folder);
        }
        // The deepest first, so that none is taken for unrelated when the one above it is listed.
        for (const std::string& folder : folders | std::views::reverse)
            add(own_, *project.tree->onDisk(folder),
                folder.empty() ? 0 : static_cast<int>(std::ranges::count(folder, '/')) + 1);
    } else {
        add(own_, opened);
    }
    const auto isNewer = [&, now = disk::Clock::now()](const Entry& entry) {
        return !entry.depth && entry.stamp->time > loadStarted && entry.stamp->time <= now;
    };
    changedDuringLoad_ = std::ranges::any_of(own_.entries, isNewer) || std::ranges::any_of(others_.entries, isNewer);
}

bool WatchList::add(Round& round, const fs::path& path, std::optional<int> depth) {
    return known_.insert(path).second && look(round.entries.emplace_back(Entry{path, depth}), others_);
}

bool WatchList::addChildren(Round& round, const Entry& folder) {
    bool added = false;
    std::error_code error;
    for (const auto& [name, isFolder] : disk::childrenOf(folder.path, error)) {
        if (paths::isClutter(name))
            continue;
        if (isFolder)
            added =
                (*folder.depth < watchedDepth && add(others_, folder.path / toPath(name), *folder.depth + 1)) || added;
        else
            added = (mayJoinProject(name) && add(round, folder.path / toPath(name))) || added;
    }
    return added;
}

bool WatchList::look(Entry& entry, Round& forNewcomers) {
    ++looks_;
    const disk::Info info = disk::infoOf(entry.path);
    const Stamp stamp{info.changed, info.bytes};
    if (std::exchange(entry.stamp, stamp) == stamp)
        return false;
    if (!entry.depth)
        return true;
    if (const auto now = disk::Clock::now(); stamp.time > now - coarsestFileTime && stamp.time < now + coarsestFileTime)
        entry.stamp.reset();
    return addChildren(forNewcomers, entry);
}

bool WatchList::lookAtNext(Round& round, std::size_t count) {
    bool changed = false;
    for (count = std::min(count, round.entries.size()); count > 0; --count)
        changed = look(round.entries[round.next++ % round.entries.size()], own_) || changed;
    return changed;
}

bool WatchList::glance() {
    const bool own = lookAtNext(own_, ownPerGlance);
    return lookAtNext(others_, othersPerGlance) || own;
}

bool WatchList::sweep() {
    const bool own = lookAtNext(own_, own_.entries.size());
    return lookAtNext(others_, othersPerGlance) || own;
}

} // namespace tilescope
