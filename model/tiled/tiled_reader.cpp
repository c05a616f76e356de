#include "model/tiled/tiled_reader.hpp"

#include "model/base/lookup.hpp"
#include "model/base/unicode.hpp"
#include "model/files/file_tree.hpp"
#include "model/files/paths.hpp"
#include "model/project/item.hpp"
#include "model/reading/gids.hpp"
#include "model/tiled/context.hpp"
#include "model/tiled/file_roles.hpp"
#include "model/tiled/gid.hpp"
#include "model/tiled/maps.hpp"
#include "model/tiled/templates.hpp"
#include "model/tiled/tilesets.hpp"
#include "model/tiled/worlds.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace tilescope::tiled {
namespace {

using FilesByRole = std::map<Role, std::vector<std::string>>;

/// How far down a folder that a project lists is searched.
constexpr int listedFolderDepth = 8;

Role roleIn(const FileSource& source, const FileEntry& entry) {
    return roleOf(entry.path, [&] { return source.open(entry.path); });
}

Role roleIn(const FileTree& tree, const std::string& path) {
    return roleOf(path, [&] { return tree.open(path); });
}

/// A project whose maps lie beside its folder, or which is one of several, is not the root of what was opened.
bool marksRoot(const FileSource& source, const FileEntry& entry) {
    return roleByName(entry.path) == Role::Project &&
           std::ranges::none_of(source.entries(), [&](const FileEntry& other) {
               return !paths::isInside(other.path, paths::folderOf(entry.path)) && roleIn(source, other) == Role::Map;
           });
}

/// The files that define types count wherever they are, even outside the folder that was asked for.
TypeLibrary typeLibraryOf(Reading& reading) {
    const FileTree& tree = *reading.project().tree;
    FilesByRole files;
    for (const FileEntry& entry : tree.entries())
        if (roleByName(entry.path) == Role::Project || lowercase(paths::stemOf(entry.path)) == "objecttypes")
            files[roleIn(tree, entry.path)].push_back(entry.path);
    return {reading, files[Role::Project], files[Role::ObjectTypes]};
}

/// Adds what is in the folders outside the root that a project lists.
void addListedFolders(Context& context, const std::string& project, FilesByRole& files) {
    const FileTree& tree = *context.project().tree;
    for (const std::string& folder : context.types.foldersOf(project)) {
        if (!paths::leavesRoot(folder) || paths::isAbsolute(folder))
            continue;
        for (const FileEntry& entry : tree.entriesOutside(folder, listedFolderDepth))
            if (const auto path = isTiledName(entry.path)
                                      ? context.reading.resolver().find(paths::joined(folder, entry.path))
                                      : std::nullopt)
                if (std::vector<std::string>& alike = files[roleIn(tree, *path)]; !contains(alike, *path))
                    alike.push_back(*path);
    }
}

/// The file that was opened is the first of its role.
FilesByRole filesToRead(Context& context, const std::optional<std::string>& openedFile) {
    const FileTree& tree = *context.project().tree;
    FilesByRole files;
    for (const std::string& path : context.reading.files(isTiledName))
        files[roleIn(tree, path)].push_back(path);
    for (const std::string& project : std::vector(files[Role::Project]))
        if (!openedFile || project == *openedFile)
            addListedFolders(context, project, files);

    if (openedFile) {
        const Role role = roleIn(tree, *openedFile);
        std::vector<std::string>& alike = files[role != Role::None ? role : roleByName(*openedFile)];
        std::erase(alike, *openedFile);
        alike.insert(alike.begin(), *openedFile);
    }
    return files;
}

/// Puts the maps into the project, all deferred, and in their worlds. A map that several worlds list is in the first.
void listMaps(Reading& reading, FilesByRole& files, const std::optional<std::string>& openedFile) {
    std::vector<std::string>& worlds = files[Role::World];
    const bool isOneWorld = !worlds.empty() && worlds.front() == openedFile;
    if (isOneWorld)
        worlds.resize(1);
    std::set<std::string> all;
    if (!isOneWorld)
        all.insert(files[Role::Map].begin(), files[Role::Map].end());
    std::vector<std::vector<WorldEntry>> entries;
    for (const std::string& world : worlds)
        for (const WorldEntry& entry : entries.emplace_back(readWorld(reading, world, files[Role::Map])))
            all.insert(entry.path);

    Project& project = reading.project();
    std::map<std::string_view, int> stems;
    for (const std::string& path : all)
        ++stems[paths::stemOf(path)];
    std::map<std::string_view, std::size_t> positions;
    for (const std::string& path : all) {
        positions[path] = project.maps.size();
        project.maps.push_back({.name = stems[paths::stemOf(path)] == 1 ? std::string(paths::stemOf(path)) : path,
                                .deferred = true,
                                .source = {path, "", syntaxOf(path)}});
        reading.mark(path, FileKind::Map);
    }

    for (std::size_t index = 0; index < worlds.size(); ++index) {
        World& world = project.worlds.emplace_back(
            World{.name = std::string(paths::stemOf(worlds[index])), .source = {worlds[index]}});
        for (const WorldEntry& entry : entries[index])
            if (Map& map = project.maps[positions[entry.path]]; !map.inWorld) {
                map.inWorld = {.world = index, .at = entry.at, .source = entry.source};
                world.maps.push_back(positions[entry.path]);
            }
    }
}

/// Takes a broken map out of the project. If a later one has been read already, whose findings and tilesets hold its
/// position, the broken one stays as an empty map.
void dropMap(Project& project, std::size_t index) {
    const auto broken = project.maps.begin() + static_cast<std::ptrdiff_t>(index);
    if (!std::all_of(broken + 1, project.maps.end(), std::mem_fn(&Map::deferred)))
        return;
    project.maps.erase(broken);
    for (World& world : project.worlds) {
        std::erase(world.maps, index);
        for (std::size_t& map : world.maps)
            map -= map > index ? 1 : 0;
    }
}

void readProject(Reading& reading, const std::optional<std::string>& openedFile) {
    Context context{reading, typeLibraryOf(reading)};
    FilesByRole files = filesToRead(context, openedFile);
    listMaps(reading, files, openedFile);
    while (const auto map = reading.nextWantedMap())
        // The one that was opened stays even if it is broken, or another would be shown in its place.
        if (const bool stays =
                context.project().maps[*map].source.file == openedFile && context.project().maps.size() > 1;
            !readMap(context, *map) && !stays)
            dropMap(reading.project(), *map);

    // What no map uses belongs to the project too, though not to a world that was opened by itself.
    const bool wantsAll = reading.wantsAllMaps() && !(openedFile && contains(files[Role::World], *openedFile));
    for (const auto& [role, group] : files)
        for (const std::string& path : group) {
            if (!wantsAll && path != openedFile)
                continue;
            if (role == Role::Tileset)
                tilesetAt(context, path);
            else if (role == Role::Template)
                templateAt(context, path);
            else if (role == Role::Project || role == Role::ObjectTypes)
                context.types.typesFor(path);
        }
}

std::optional<SheetTileRef> tileWithFlaggedGid(const Project& project, std::size_t map, std::uint64_t number) {
    return tileWithGid(project, map, Gid::number.in(number));
}

} // namespace

Reader reader() {
    return {.format = {.id = "tiled",
                       .words = {.editor = "Tiled",
                                 .project = "project",
                                 .entity = "object",
                                 .definition = "class",
                                 .placedEntities = "Objects",
                                 .tileNumber = "gid",
                                 .localTile = "tile",
                                 .terrain = "Wang sets",
                                 .ownProperty = "object",
                                 .layerGroup = "group"},
                       .tileNumbers = {Gid::fields, tileWithFlaggedGid, gidOfTile},
                       .runtime = Runtime::Various},
            .extent = ProjectExtent::AmongOtherFiles,
            .owns = isTiledName,
            .recognises = [](const FileSource& source,
                             const FileEntry& entry) { return roleIn(source, entry) != Role::None; },
            .marksRoot = marksRoot,
            .rootOf = paths::folderOf,
            .read = readProject};
}

} // namespace tilescope::tiled
