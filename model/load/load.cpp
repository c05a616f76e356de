#include "model/load/load.hpp"

#include "model/base/lookup.hpp"
#include "model/base/progress.hpp"
#include "model/files/file_tree.hpp"
#include "model/files/native_path.hpp"
#include "model/load/discovery.hpp"
#include "model/load/indexing.hpp"
#include "model/load/readers.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

bool wasRead(const FileRecord& file) {
    return file.status == FileStatus::Used || file.status == FileStatus::Broken ||
           (file.kind != FileKind::Image && file.kind != FileKind::Other && file.status != FileStatus::Missing);
}

} // namespace

std::shared_ptr<const Project> loadProject(const Discovery& discovery, Progress& progress) {
    auto project = std::make_shared<Project>();
    project->format = discovery.reader->format;
    project->tree = discovery.tree;

    Reading reading(*project, progress, discovery.reader->owns);
    discovery.reader->read(reading, discovery.openedFile);
    reading.finish();

    if (std::ranges::none_of(project->files, wasRead))
        throw Error("holds no files of " + editorNames());
    if (const auto opened = indexOf(project->files, &FileRecord::path, discovery.openedFile);
        opened && !wasRead(project->files[*opened]))
        throw Error("is not a file of " + editorNames());
    project->startMap =
        indexWhere(project->maps, [&](const Map& map) { return map.source.file == discovery.openedFile; }).value_or(0);
    indexProject(*project);
    return project;
}

std::shared_ptr<const Project> loadProject(const std::filesystem::path& path, Progress& progress) {
    try {
        return loadProject(discoverProject(path), progress);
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

std::string displayName(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(path, error).lexically_normal();
    return toText((whole.has_filename() ? whole : whole.parent_path()).filename());
}

bool isInputOf(const Project& project, const std::filesystem::path& opened, const std::filesystem::path& file) {
    std::error_code error;
    if (!std::filesystem::exists(file, error))
        return false;
    return std::filesystem::equivalent(opened, file, error) ||
           std::ranges::any_of(project.files, [&](const FileRecord& record) {
               const auto onDisk = project.tree->onDisk(record.path);
               return wasRead(record) && onDisk && std::filesystem::equivalent(*onDisk, file, error);
           });
}

} // namespace tilescope
