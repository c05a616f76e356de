#pragma once

#include "model/base/progress.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/files/file_source.hpp"
#include "model/load/discovery.hpp"
#include "model/load/load.hpp"

#include <map>

namespace tilescope::test {

/// From path to content.
using Files = std::map<std::string, std::string>;

/// Behaves as an archive does.
class MemorySource final : public FileSource {
public:
    explicit MemorySource(Files files) : files_(std::move(files)) {
        for (const auto& [path, bytes] : files_)
            entries_.push_back({path, bytes.size()});
    }

    const std::vector<FileEntry>& entries() const override { return entries_; }
    std::optional<FileEntry> find(const std::string& path) const override {
        const auto found =
            std::ranges::find(entries_, folded(path), [](const FileEntry& entry) { return folded(entry.path); });
        return found == entries_.end() ? std::nullopt : std::optional(*found);
    }
    std::unique_ptr<ByteStream> open(const std::string& path) const override {
        return std::make_unique<TextStream>(files_.at(path));
    }
    std::optional<std::filesystem::path> folder() const override { return std::nullopt; }

private:
    Files files_;
    std::vector<FileEntry> entries_;
};

inline std::shared_ptr<const Project> loadFiles(Files files) {
    Progress progress;
    return loadProject(discoverProject(std::make_shared<const MemorySource>(std::move(files))), progress);
}

inline Files readFolder(const std::filesystem::path& folder) {
    Files files;
    const auto source = presentDisk()->openFolder(folder, 8);
    for (const FileEntry& entry : source->entries())
        files[entry.path] = readAll(*source->open(entry.path));
    return files;
}

} // namespace tilescope::test
