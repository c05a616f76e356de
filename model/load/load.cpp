#include "model/load/load.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/base/progress.hpp"
#include "model/files/file_tree.hpp"
#include "model/load/discovery.hpp"
#include "model/load/indexing.hpp"
#include "model/load/readers.hpp"
#include "model/scene/scene.hpp"
#include "model/system/disk.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

bool wasRead(const FileRecord& file) {
    return file.status == FileStatus::Used || file.status == FileStatus::Broken ||
           (file.kind != FileKind::Image && file.kind != FileKind::Other && file.status != FileStatus::Missing);
}

[[noreturn]] void refuseEmpty(const Project& project) {
    const auto archive =
        indexWhere(project.files, [](const FileRecord& file) { return paths::hasSuffix(file.path, ".zip"); });
    if (archive)
        throw Error(fmt::format("holds no project, but the archive \"{}\"; {}open that", project.files[*archive].path,
                                project.tree->isArchive() ? "unpack and " : ""));
    throw Error("holds no files of " + editorNames());
}

/// For a folder or an archive. A map that is broken, or listed and absent, has been reported as that.
void requireMap(Project& project) {
    const auto mayBeMap = [](const FileRecord& file) {
        return contains(std::array{FileKind::Map, FileKind::Manifest, FileKind::Other}, file.kind) &&
               (file.status == FileStatus::Broken || file.status == FileStatus::Missing);
    };
    if (!project.maps.empty() || std::ranges::any_of(project.files, mayBeMap))
        return;
    const FileRecord& witness = *std::ranges::max_element(project.files, {}, [](const FileRecord& file) {
        return std::pair(file.kind == FileKind::Manifest || file.kind == FileKind::Settings, wasRead(file));
    });
    project.readerFindings.add(
        {Code::MapMissing,
         {witness.path},
         "The project has no map, so a game has no level to load; restore the maps, or check the right folder"});
}

} // namespace

std::shared_ptr<const Project> loadProject(const Discovery& discovery, Progress& progress) {
    auto project = std::make_shared<Project>();
    project->format = discovery.reader.format;
    project->tree = discovery.tree;
    Reading reading(*project, progress, discovery.request, discovery.reader.extent, discovery.reader.owns);
    discovery.reader.read(reading, discovery.request.file);
    reading.finish();

    if (std::ranges::none_of(project->files, wasRead))
        refuseEmpty(*project);
    if (!discovery.request.file)
        requireMap(*project);
    if (const auto opened = indexOf(project->files, &FileRecord::path, discovery.request.file);
        opened && !wasRead(project->files[*opened]))
        throw Error("is not a file of " + editorNames());
    indexProject(*project);
    return project;
}

std::shared_ptr<const Project> loadProject(const std::filesystem::path& path, Progress& progress, const MapChoice& maps,
                                           const FileSystem& system) {
    try {
        Discovery discovery = discoverProject(path, system);
        discovery.request.maps = maps;
        return loadProject(discovery, progress);
    } catch (const std::runtime_error& error) {
        throw Error(fmt::format("{}: {}", toText(path), error.what()));
    } catch (const std::bad_alloc&) {
        throw Error(fmt::format("{}: does not fit in memory", toText(path)));
    }
}

std::shared_ptr<const Project> loadProject(const std::filesystem::path& path) {
    Progress progress;
    return loadProject(path, progress);
}

MapChoice mapsShownBy(const View& view) {
    return
        [wanted = View{.map = view.map, .presentation = {.world = view.presentation.world}}](const Project& project) {
            const Scene scene = resolveView(project, wanted, UnknownNames::Skip);
            return std::vector(scene.shownMaps().begin(), scene.shownMaps().end());
        };
}

std::string displayName(const std::filesystem::path& path) {
    const std::filesystem::path whole = disk::wholePath(path);
    return toText((whole.has_filename() ? whole : whole.parent_path()).filename());
}

std::filesystem::path outermostOf(const Project& project, const std::filesystem::path& opened) {
    disk::Path path = disk::realPath(opened).value_or(disk::wholePath(opened));
    const auto root = project.tree->onDisk("");
    if (!root || !paths::leavesRoot(toSlashedText(root->lexically_relative(path))))
        return path;
    return disk::realPath(*root).value_or(*root);
}

std::string projectName(const Project& project, const std::filesystem::path& opened) {
    const std::string name = displayName(outermostOf(project, opened));
    return project.tree->isArchive() ? std::string(paths::stemOf(name)) : name;
}

bool isInputOf(const Project& project, const std::filesystem::path& opened, const std::filesystem::path& file) {
    const disk::Info info = disk::infoOf(file);
    if (info.kind == disk::Kind::Absent)
        return false;
    return disk::isSameFile(opened, file) || std::ranges::any_of(project.files, [&](const FileRecord& record) {
               if (record.bytes && *record.bytes != info.bytes)
                   return false; // which spares a look at the disk for nearly all
               const auto onDisk = project.tree->onDisk(record.path);
               return wasRead(record) && onDisk && disk::isSameFile(*onDisk, file);
           });
}

} // namespace tilescope
