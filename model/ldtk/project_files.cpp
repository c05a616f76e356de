#include "model/ldtk/project_files.hpp"

#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/files/paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace tilescope::ldtk {

bool isProjectFile(std::string_view path) {
    return paths::hasSuffix(path, ".ldtk");
}

bool isLevelFile(std::string_view path) {
    return paths::hasSuffix(path, ".ldtkl");
}

bool isBackup(std::string_view path) {
    return paths::hasSuffix(path, ".backup.ldtk") ||
           std::ranges::any_of(split(paths::folderOf(path), '/'),
                               [](std::string_view folder) { return paths::hasSuffix(folder, "backups"); });
}

std::string chooseProjectFile(const FileTree& tree, const std::optional<std::string>& openedFile) {
    if (openedFile && isProjectFile(*openedFile))
        return *openedFile;

    std::map<std::pair<bool, std::ptrdiff_t>, std::vector<std::string>> nearestFirst;
    for (const FileEntry& entry : tree.entries())
        if (isProjectFile(entry.path))
            nearestFirst[{isBackup(entry.path), std::ranges::count(entry.path, '/')}].push_back(entry.path);
    if (nearestFirst.empty())
        throw Error(
            "has levels of an LDtk project, but the .ldtk file that defines their layers and tilesets was not found");

    std::vector<std::string>& projects = nearestFirst.begin()->second;
    // LDtk names the folder of a project's levels after the project.
    const std::string levelFolder = openedFile ? folded(paths::nameOf(paths::folderOf(*openedFile))) : "";
    for (const std::string& project : projects)
        if (projects.size() == 1 || folded(paths::stemOf(project)) == levelFolder)
            return project;
    std::ranges::transform(projects, projects.begin(), inQuotes);
    throw Error(fmt::format("holds several projects; open one of {}", join(projects)));
}

} // namespace tilescope::ldtk
