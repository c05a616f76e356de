#include "model/load/discovery.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/files/file_tree.hpp"
#include "model/files/paths.hpp"
#include "model/load/readers.hpp"
#include "model/rules/side_file.hpp"
#include "model/system/disk.hpp"

#include <fmt/core.h>

#include <set>

namespace tilescope {
namespace {

namespace fs = std::filesystem;

constexpr int projectDepth = 24;
/// With no marker to say where a project ends, a lone file only brings its close neighbours.
constexpr int loneFileDepth = 2;

bool isOwned(std::span<const Reader> readers, std::string_view path) {
    return std::ranges::any_of(readers, [&](const Reader& reader) { return reader.owns(path); });
}

bool marksRootFor(const Reader& reader, const FileSource& source, const FileEntry& entry) {
    return reader.owns(entry.path) && reader.marksRoot(source, entry);
}

/// The nearest folder from `folder` up that is the root of a project for which `suits(reader, root)` holds.
template <class Suits>
std::optional<std::pair<Reader, fs::path>> rootAbove(const FileSystem& system, fs::path folder, Suits suits) {
    const std::vector<Reader> readers = allReaders();
    for (std::error_code error; !system.childrenOf(folder, error).empty(); folder = folder.parent_path()) {
        const auto source = system.openFolder(folder, 0);
        for (const FileEntry& entry : source->entries())
            for (const Reader& reader : readers)
                if (suits(reader, folder) && marksRootFor(reader, *source, entry))
                    return std::pair(reader, folder);
        if (folder == folder.parent_path())
            break;
    }
    return std::nullopt;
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

Discovery discoverAround(const FileSystem& system, const fs::path& file) {
    const std::string name = toSlashedText(file);
    const Reader reader =
        readerFor(*system.openFolder(file.parent_path(), 0), {toText(file.filename()), system.infoOf(file).bytes})
            .value_or(fallbackReader());
    const auto at = [&](const fs::path& root, const Reader& found, int depth) {
        return Discovery{found,
                         std::make_shared<FileTree>(system.openFolder(root, depth), ""),
                         {toSlashedText(file.lexically_relative(root))}};
    };
    const auto marked = rootAbove(system, file.parent_path(), [&](const Reader& other, const fs::path& folder) {
        return other.format.id == reader.format.id || file == folder / toPath(other.plainlyNamedFile) ||
               paths::isImage(name);
    });
    if (marked)
        return at(marked->second, marked->first, projectDepth);
    const std::string_view root = reader.rootOf(name);
    return at(toPath(root.empty() || root.ends_with(':') ? std::string(root) + '/' : std::string(root)), reader,
              root == paths::folderOf(name) ? 1 : loneFileDepth);
}

/// A project that lies among other files may have its root above the folder that was opened.
Discovery widened(const FileSystem& system, Discovery inside, const fs::path& folder) {
    if (inside.reader.extent != ProjectExtent::AmongOtherFiles || inside.tree->onDisk("") != folder / "")
        return inside;
    const auto marked = rootAbove(system, folder, [&](const Reader& other, const fs::path&) {
        return other.format.id == inside.reader.format.id;
    });
    if (!marked || marked->second == folder)
        return inside;
    return {inside.reader,
            std::make_shared<FileTree>(system.openFolder(marked->second, projectDepth), ""),
            {.folder = toSlashedText(folder.lexically_relative(marked->second))}};
}

/// Hidden folders are left out, unless one of them is what wraps the project.
template <class Open>
Discovery discoverWithin(Open open) {
    std::shared_ptr<const FileSource> source = open(paths::Hidden::Skipped);
    if (std::ranges::none_of(source->entries(),
                             [readers = allReaders()](const FileEntry& entry) { return isOwned(readers, entry.path); }))
        source = open(paths::Hidden::Included);
    return discoverProject(source);
}

bool startsAsZip(const FileSystem& system, const fs::path& file) {
    std::array<char, 2> magic{};
    return system.open(file)->read(magic) == 2 && magic == std::array{'P', 'K'};
}

} // namespace

Discovery discoverProject(const std::shared_ptr<const FileSource>& source) {
    std::map<std::ptrdiff_t, std::map<std::string, const Reader*>> rootsByDepth;
    const std::vector<Reader> readers = allReaders();
    for (const Reader& reader : readers)
        for (const FileEntry& entry : source->entries())
            if (marksRootFor(reader, *source, entry))
                rootsByDepth[std::ranges::count(entry.path, '/')].emplace(paths::folderOf(entry.path), &reader);

    if (!rootsByDepth.empty()) {
        const auto& roots = rootsByDepth.begin()->second;
        if (roots.size() > 1) {
            std::vector<std::string> names;
            for (const auto& root : roots)
                names.push_back(inQuotes(root.first));
            throw Error(fmt::format("holds several projects; open one of {}", join(names)));
        }
        return {*roots.begin()->second, std::make_shared<FileTree>(source, roots.begin()->first)};
    }
    for (const Reader& reader : readers)
        for (const FileEntry& entry : source->entries())
            if (reader.owns(entry.path) && reader.recognises(*source, entry))
                return {reader, std::make_shared<FileTree>(source, reader.extent == ProjectExtent::Export
                                                                       ? std::string(reader.rootOf(entry.path))
                                                                       : wrapperOf(*source, reader))};
    return {fallbackReader(), std::make_shared<FileTree>(source, wrapperOf(*source, fallbackReader()))};
}

Discovery discoverProject(const fs::path& path, const FileSystem& system) {
    const disk::Info info = system.infoOf(path);
    if (info.error)
        throw Error(info.error.message());
    if (info.kind == disk::Kind::Folder)
        return widened(
            system, discoverWithin([&](paths::Hidden hidden) { return system.openFolder(path, projectDepth, hidden); }),
            system.realPath(path).value_or(path));
    if (info.kind != disk::Kind::File)
        throw Error("is neither a file nor a folder");
    if (paths::hasSuffix(toText(path), ".zip") || startsAsZip(system, path))
        return discoverWithin([&](paths::Hidden hidden) { return system.openArchive(path, hidden); });
    if (!looksOpenable(toText(path)) && !paths::isImage(toText(path)))
        throw Error("is not a ZIP, a folder, or a file of " + editorNames());
    const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
    if (contains(sideFileNames, lowercase(toText(path.filename())))) // it belongs to no editor, and stands for its game
        return discoverProject(folder, system);
    return discoverAround(system, system.realPath(folder).value_or(folder) / path.filename());
}

bool looksOpenable(std::string_view name) {
    return paths::hasSuffix(name, ".zip") || isOwned(allReaders(), name);
}

bool isLooseFile(const fs::path& path) try {
    const disk::Info info = disk::infoOf(path);
    if (info.kind != disk::Kind::File || !isOwned(allReaders(), toText(path)))
        return false;
    const auto reader = readerFor(*presentDisk()->openFolder(disk::wholePath(path).parent_path(), 0),
                                  {toText(path.filename()), info.bytes});
    return reader && reader->extent == ProjectExtent::AmongOtherFiles;
} catch (const Error&) {
    return false; // loading it will name the cause
}

} // namespace tilescope
