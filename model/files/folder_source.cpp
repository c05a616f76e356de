#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/files/file_source.hpp"
#include "model/files/paths.hpp"
#include "model/system/native_path.hpp"

#include <algorithm>

namespace tilescope {
namespace {

namespace fs = std::filesystem;

/// Stops quietly at what cannot be read, so that one locked folder does not hide the others.
std::vector<fs::directory_entry> childrenOf(const fs::path& folder) {
    std::vector<fs::directory_entry> children;
    std::error_code error;
    for (fs::directory_iterator child(folder, error); !error && child != fs::directory_iterator();
         child.increment(error))
        children.push_back(*child);
    std::ranges::sort(children);
    return children;
}

class FolderSource final : public FileSource {
public:
    FolderSource(const fs::path& folder, int depth, paths::Hidden hidden) : hidden_(hidden) {
        std::error_code error;
        root_ = fs::canonical(folder, error);
        if (error || (fs::directory_iterator(root_, error), error))
            throw Error(error.message());
        std::vector<fs::path> ancestors;
        list("", depth, ancestors);
        std::ranges::sort(entries_, {}, &FileEntry::path);
    }

    const std::vector<FileEntry>& entries() const override { return entries_; }

    std::optional<FileEntry> find(const std::string& path) const override {
        std::string spelled = path.starts_with('/') ? "/" : "";
        std::error_code error;
        for (const std::string_view part : split(path, '/'))
            spelled = paths::joined(spelled, spellingOf(root_ / toPath(spelled), part));
        const fs::path file = (root_ / toPath(spelled)).lexically_normal();
        const std::uintmax_t bytes = fs::file_size(file, error); // fails for all but regular files
        return error ? std::nullopt : std::optional(FileEntry{toSlashedText(file.lexically_relative(root_)), bytes});
    }

    std::unique_ptr<ByteStream> open(const std::string& path) const override { return openFile(root_ / toPath(path)); }
    std::optional<fs::path> folder() const override { return root_; }

private:
    static std::string spellingOf(const fs::path& folder, std::string_view name) {
        std::error_code error;
        if (!fs::exists(folder / toPath(name), error))
            for (const fs::directory_entry& child : childrenOf(folder))
                if (folded(toText(child.path().filename())) == folded(name))
                    return toText(child.path().filename());
        return std::string(name);
    }

    /// Follows links to folders, except those that lead back to where the walk already is.
    void list(const std::string& folder, int depth, std::vector<fs::path>& ancestors) {
        std::error_code error;
        const fs::path real = fs::canonical(root_ / toPath(folder), error);
        const auto below = [&](const fs::path& ancestor) {
            return std::ranges::mismatch(real, ancestor).in1 == real.end();
        };
        if (error || std::ranges::any_of(ancestors, below))
            return;
        ancestors.push_back(real);
        for (const fs::directory_entry& child : childrenOf(real)) {
            const std::string name = toText(child.path().filename());
            if (paths::isClutter(name, hidden_))
                continue;
            if (child.is_directory(error) && depth > 0)
                list(paths::joined(folder, name), depth - 1, ancestors);
            else if (const std::uintmax_t bytes = child.file_size(error); !error)
                entries_.push_back({paths::joined(folder, name), bytes});
        }
        ancestors.pop_back();
    }

    paths::Hidden hidden_;
    fs::path root_;
    std::vector<FileEntry> entries_;
};

} // namespace

std::unique_ptr<FileSource> openFolder(const fs::path& folder, int depth, paths::Hidden hidden) {
    return std::make_unique<FolderSource>(folder, depth, hidden);
}

} // namespace tilescope
