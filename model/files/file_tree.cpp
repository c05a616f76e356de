#include "model/files/file_tree.hpp"

#include "model/files/paths.hpp"
#include "model/system/native_path.hpp"

namespace tilescope {

FileTree::FileTree(std::shared_ptr<const FileSource> source, std::string root)
    : source_(std::move(source)), root_(std::move(root)) {
    for (const FileEntry& entry : source_->entries())
        if (paths::isInside(entry.path, root_))
            entries_.push_back({entry.path.substr(root_.empty() ? 0 : root_.size() + 1), entry.bytes});
}

std::optional<FileEntry> FileTree::find(const std::string& path) const {
    auto entry = source_->find(paths::joined(root_, path));
    if (entry && !root_.empty() && !paths::isAbsolute(entry->path))
        entry->path = toSlashedText(toPath(entry->path).lexically_relative(toPath(root_)));
    return entry;
}

std::unique_ptr<ByteStream> FileTree::open(const std::string& path) const {
    return source_->open(paths::joined(root_, path));
}

std::vector<FileEntry> FileTree::entriesOutside(const std::string& folder, int depth) const {
    return source_->entriesOutside(paths::joined(root_, folder), depth);
}

bool FileTree::leavesArchive(const std::string& path) const {
    return isArchive() && paths::leavesRoot(paths::joined(root_, path));
}

std::optional<std::filesystem::path> FileTree::onDisk(const std::string& path) const {
    const auto folder = source_->folder();
    return folder ? std::optional(*folder / toPath(paths::joined(root_, path))) : std::nullopt;
}

} // namespace tilescope
