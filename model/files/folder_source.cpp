#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/files/file_system.hpp"
#include "model/files/paths.hpp"
#include "model/system/disk.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

namespace tilescope {
namespace {

namespace fs = std::filesystem;

class FolderSource final : public FileSource {
public:
    FolderSource(std::shared_ptr<const FileSystem> system, const fs::path& folder, int depth, paths::Hidden hidden)
        : system_(std::move(system)), hidden_(hidden), root_(system_->realPath(folder).value_or(folder)) {
        std::error_code error;
        if (system_->childrenOf(root_, error).empty() && error)
            throw Error(error.message());
        std::vector<fs::path> ancestors;
        list("", depth, ancestors);
        std::ranges::sort(entries_, {}, &FileEntry::path);
    }

    const std::vector<FileEntry>& entries() const override { return entries_; }

    std::optional<FileEntry> find(const std::string& path) const override {
        if (const auto listed = std::ranges::lower_bound(entries_, path, {}, &FileEntry::path);
            listed != entries_.end() && listed->path == path)
            return *listed;
        std::string spelled = path.substr(0, paths::isAbsolute(path) ? path.find('/') + 1 : 0);
        for (const std::string_view part : split(std::string_view(path).substr(spelled.size()), '/'))
            spelled = paths::joined(spelled, spellingOf(spelled, part));
        const fs::path file = root_ / toPath(spelled);
        const disk::Info info = system_->infoOf(file);
        const fs::path relative = file.lexically_normal().lexically_relative(root_); // empty on another drive
        if (info.kind != disk::Kind::File)
            return std::nullopt;
        return FileEntry{relative.empty() ? spelled : toSlashedText(relative), info.bytes};
    }

    std::unique_ptr<ByteStream> open(const std::string& path) const override {
        return system_->open(root_ / toPath(path));
    }
    std::vector<FileEntry> entriesOutside(const std::string& folder, int depth) const override {
        const fs::path place = root_ / toPath(folder);
        return system_->infoOf(place).kind == disk::Kind::Folder ? system_->openFolder(place, depth)->entries()
                                                                 : std::vector<FileEntry>();
    }

    std::optional<fs::path> folder() const override { return root_; }

private:
    /// The folder's listing decides, since a file system that ignores letter case would confirm any spelling.
    std::string spellingOf(const std::string& folder, std::string_view name) const {
        const std::scoped_lock lock(mutex_);
        const auto [listing, isNew] = listings_.try_emplace(folder);
        if (std::error_code error; isNew)
            for (disk::Child& child : system_->childrenOf(root_ / toPath(folder), error))
                listing->second[folded(child.name)].insert(std::move(child.name));
        const auto alike = listing->second.find(folded(name));
        return alike == listing->second.end() || alike->second.contains(std::string(name)) ? std::string(name)
                                                                                           : *alike->second.begin();
    }

    /// Follows links to folders, except those that lead back to where the walk already is.
    void list(const std::string& folder, int depth, std::vector<fs::path>& ancestors) {
        const auto real = system_->realPath(root_ / toPath(folder));
        const auto below = [&](const fs::path& ancestor) {
            return std::ranges::mismatch(*real, ancestor).in1 == real->end();
        };
        if (!real || std::ranges::any_of(ancestors, below))
            return;
        ancestors.push_back(*real);
        std::error_code ignored; // so that one locked folder does not hide the others
        for (const disk::Child& child : system_->childrenOf(*real, ignored)) {
            if (paths::isClutter(child.name, hidden_))
                continue;
            if (child.isFolder && depth > 0)
                list(paths::joined(folder, child.name), depth - 1, ancestors);
            else if (const disk::Info info = system_->infoOf(*real / toPath(child.name)); info.kind == disk::Kind::File)
                entries_.push_back({paths::joined(folder, child.name), info.bytes});
        }
        ancestors.pop_back();
    }

    std::shared_ptr<const FileSystem> system_;
    paths::Hidden hidden_;
    fs::path root_;
    std::vector<FileEntry> entries_;
    mutable std::mutex mutex_;
    /// For each folder that has been searched: its names, by their folded form.
    mutable std::map<std::string, std::map<std::string, std::set<std::string>>> listings_;
};

} // namespace

std::unique_ptr<FileSource> FileSystem::openFolder(const fs::path& folder, int depth, paths::Hidden hidden) const {
    return std::make_unique<FolderSource>(shared_from_this(), folder, depth, hidden);
}

} // namespace tilescope
