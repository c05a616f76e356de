#include "model/load/discovery.hpp"

#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/files/file_tree.hpp"
#include "model/files/paths.hpp"
#include "model/load/readers.hpp"
#include "model/system/disk.hpp"

#include <fmt/core.h>

#include <set>

namespace tilescope {
namespace {

namespace fs = std::filesystem;

constexpr int projectDepth = 24;
/// With no marker to say where a project ends, a lone file only brings its close neighbours.
constexpr int loneFileDepth = 2;

/// The reader of the project whose root this file marks, if it marks one.
const Reader* markedReader(const FileSource& source, const FileEntry& entry) {
    const Reader& reader = readerFor(entry.path);
    return reader.marksRoot(source, entry) ? &reader : nullptr;
}

/// The folder that an archiver wrapped around all files, if it did.
std::string wrapperOf(const FileSource& source, const Reader& reader) {
    if (source.folder() || source.entries().empty())
        return "";
    std::string_view wrapper = reader.rootOf(source.entries().front().path);
    while (!wrapper.empty() && !paths::isInside(source.entries().back().path, wrapper))
        wrapper = paths::folderOf(wrapper);
    return std::string(wrapper);
}

Discovery discoverAround(const fs::path& file) {
    const std::string name = toSlashedText(file);
    const Reader& reader = readerFor(name);
    const auto at = [&](const fs::path& root, const Reader* found, int depth) {
        return Discovery{found, std::make_shared<FileTree>(openFolder(root, depth), ""),
                         toSlashedText(file.lexically_relative(root))};
    };
    for (fs::path folder = file.parent_path();; folder = folder.parent_path()) {
        if (std::error_code error; disk::childrenOf(folder, error).empty())
            break;
        const auto source = openFolder(folder, 0);
        for (const FileEntry& entry : source->entries()) {
            const Reader* marked = markedReader(*source, entry);
            if (marked != nullptr &&
                (marked == &reader || file == folder / toPath(marked->plainlyNamedFile) || paths::isImage(name)))
                return at(folder, marked, projectDepth);
        }
        if (folder == folder.parent_path())
            break;
    }
    const std::string_view root = reader.rootOf(name);
    return at(toPath(root.empty() || root.ends_with(':') ? std::string(root) + '/' : std::string(root)), &reader,
              root == paths::folderOf(name) ? 1 : loneFileDepth);
}

/// Hidden folders are left out, unless one of them is what wraps the project.
template <class Open>
Discovery discoverWithin(Open open) {
    std::shared_ptr<const FileSource> source = open(paths::Hidden::Skipped);
    if (std::ranges::none_of(source->entries(),
                             [](const FileEntry& entry) { return readerFor(entry.path).owns(entry.path); }))
        source = open(paths::Hidden::Included);
    return discoverProject(source);
}

bool startsAsZip(const fs::path& file) {
    std::array<char, 2> magic{};
    return openFile(file)->read(magic) == 2 && magic == std::array{'P', 'K'};
}

} // namespace

Discovery discoverProject(const std::shared_ptr<const FileSource>& source) {
    std::map<std::ptrdiff_t, std::map<std::string, const Reader*>> rootsByDepth;
    for (const FileEntry& entry : source->entries())
        if (const Reader* reader = markedReader(*source, entry))
            rootsByDepth[std::ranges::count(entry.path, '/')].emplace(paths::folderOf(entry.path), reader);

    if (!rootsByDepth.empty()) {
        const auto& roots = rootsByDepth.begin()->second;
        if (roots.size() > 1) {
            std::vector<std::string> names;
            for (const auto& root : roots)
                names.push_back(inQuotes(root.first));
            throw Error(fmt::format("holds several projects; open one of {}", join(names)));
        }
        return {roots.begin()->second, std::make_shared<FileTree>(source, roots.begin()->first)};
    }
    const Reader* last = allReaders().back();
    for (const FileEntry& entry : source->entries())
        if (const Reader& reader = readerFor(entry.path); &reader != last)
            return {&reader, std::make_shared<FileTree>(source, std::string(reader.rootOf(entry.path)))};
    return {last, std::make_shared<FileTree>(source, wrapperOf(*source, *last))};
}

Discovery discoverProject(const fs::path& path) {
    const disk::Info info = disk::infoOf(path);
    if (info.error)
        throw Error(info.error.message());
    if (info.kind == disk::Kind::Folder)
        return discoverWithin([&](paths::Hidden hidden) { return openFolder(path, projectDepth, hidden); });
    if (info.kind != disk::Kind::File)
        throw Error("is neither a file nor a folder");
    if (paths::hasSuffix(toText(path), ".zip") || startsAsZip(path))
        return discoverWithin([&](paths::Hidden hidden) { return openZip(path, hidden); });
    if (!looksOpenable(toText(path)) && !paths::isImage(toText(path)))
        throw Error("is not a ZIP, a folder, or a file of " + editorNames());
    const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
    return discoverAround(disk::realPath(folder).value_or(folder) / path.filename());
}

bool looksOpenable(std::string_view name) {
    return paths::hasSuffix(name, ".zip") || readerFor(name).owns(name);
}

} // namespace tilescope
