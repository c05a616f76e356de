#include "model/load/discovery.hpp"

#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/files/file_tree.hpp"
#include "model/files/paths.hpp"
#include "model/json/field.hpp"

#include <fmt/core.h>

#include <set>

namespace tilescope {
namespace {

namespace fs = std::filesystem;

constexpr int projectDepth = 24;
/// With no marker to say where a project ends, a lone file only brings its close neighbours.
constexpr int loneFileDepth = 2;

bool isLostFile(std::string_view path) {
    constexpr std::array suffixes{".lostproj", ".lostmap", ".lostset", ".lostentity", ".lostanim"};
    return std::ranges::any_of(suffixes, [&](const char* suffix) { return paths::hasSuffix(path, suffix); });
}

/// The format whose root this file marks. Other programs write a settings.json too, so its keys decide.
std::optional<Format> markedFormat(const FileSource& source, const FileEntry& entry) {
    if (paths::hasSuffix(entry.path, ".lostproj"))
        return Format::Lost;
    if (lowercase(paths::nameOf(entry.path)) != "settings.json" || entry.bytes > 1 << 20)
        return std::nullopt;
    try {
        JsonFile file;
        parseJson(*source.open(entry.path), file.tree, {});
        const Field settings(file);
        const bool ours =
            settings["data_path"].exists() || settings["base_path"].exists() || settings["collision_paths"].exists();
        return ours ? std::optional(Format::TilemapEditor) : std::nullopt;
    } catch (const Error&) {
        // Damaged: the folder that the editor makes beside it must vouch for it.
        const std::string data = paths::joined(paths::folderOf(entry.path), "data");
        const bool ours = std::ranges::any_of(
            source.entries(), [&](const FileEntry& other) { return paths::isInside(other.path, data); });
        return ours ? std::optional(Format::TilemapEditor) : std::nullopt;
    }
}

/// The root that a file implies by sitting in a folder of the editors' making.
std::string_view conventionalRoot(std::string_view file) {
    constexpr std::array<std::string_view, 8> folders{"maps",      "tilesets", "entities",  "animations",
                                                      "collision", "nodes",    "particles", "character_collision"};
    std::string_view root = paths::folderOf(file);
    if (contains(folders, lowercase(paths::nameOf(root))))
        root = paths::folderOf(root);
    return !isLostFile(file) && lowercase(paths::nameOf(root)) == "data" ? paths::folderOf(root) : root;
}

/// The folder that an archiver wrapped around all files, if it did.
std::string wrapperOf(const FileSource& source) {
    if (source.folder() || source.entries().empty())
        return "";
    std::string_view wrapper = conventionalRoot(source.entries().front().path);
    while (!wrapper.empty() && !paths::isInside(source.entries().back().path, wrapper))
        wrapper = paths::folderOf(wrapper);
    return std::string(wrapper);
}

Discovery discoverAround(const fs::path& file) {
    const Format format = isLostFile(file.generic_string()) ? Format::Lost : Format::TilemapEditor;
    const auto at = [&](const fs::path& root, Format found, int depth) {
        return Discovery{found, std::make_shared<FileTree>(openFolder(root, depth), ""),
                         file.lexically_relative(root).generic_string()};
    };
    std::error_code error;
    for (fs::path folder = file.parent_path();; folder = folder.parent_path()) {
        if (fs::directory_iterator(folder, error); error)
            break;
        const auto source = openFolder(folder, 0);
        for (const FileEntry& entry : source->entries()) {
            const auto marked = markedFormat(*source, entry);
            if (marked == format || (marked && file == folder / "index.json") ||
                (marked && paths::isImage(file.generic_string())))
                return at(folder, *marked, projectDepth);
        }
        if (folder == folder.parent_path())
            break;
    }
    const std::string root(conventionalRoot(file.generic_string()));
    return at(root.empty() ? "/" : root, format, root == file.parent_path().generic_string() ? 1 : loneFileDepth);
}

bool startsAsZip(const fs::path& file) {
    std::array<char, 2> magic{};
    return openFile(file)->read(magic) == 2 && magic == std::array{'P', 'K'};
}

} // namespace

Discovery discoverProject(const std::shared_ptr<const FileSource>& source) {
    std::map<std::ptrdiff_t, std::map<std::string, Format>> rootsByDepth;
    for (const FileEntry& entry : source->entries())
        if (const auto format = markedFormat(*source, entry))
            rootsByDepth[std::ranges::count(entry.path, '/')].emplace(paths::folderOf(entry.path), *format);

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
    for (const FileEntry& entry : source->entries())
        if (isLostFile(entry.path))
            return {Format::Lost, std::make_shared<FileTree>(source, std::string(conventionalRoot(entry.path)))};
    return {Format::TilemapEditor, std::make_shared<FileTree>(source, wrapperOf(*source))};
}

Discovery discoverProject(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error)
        throw Error(error.message());
    if (fs::is_directory(status))
        return discoverProject(openFolder(path, projectDepth));
    if (!fs::is_regular_file(status))
        throw Error("is neither a file nor a folder");
    if (paths::hasSuffix(path.generic_string(), ".zip") || startsAsZip(path))
        return discoverProject(openZip(path));
    if (!looksOpenable(path.generic_string()) && !paths::isImage(path.generic_string()))
        throw Error("is not a ZIP, a folder, or a file of Lost Editor or tilemap-editor");
    return discoverAround(fs::canonical(fs::absolute(path).parent_path()) / path.filename());
}

bool looksOpenable(std::string_view name) {
    return isLostFile(name) || paths::hasSuffix(name, ".zip") || paths::hasSuffix(name, ".json");
}

} // namespace tilescope
