#include "panels/state/walk_files.hpp"

#include "model/files/file_tree.hpp"
#include "model/files/paths.hpp"
#include "model/movement/walk_file.hpp"

namespace tilescope {

std::vector<std::string> walkFilesIn(const Project& project) {
    std::vector<std::string> files;
    for (const FileRecord& file : project.files)
        if (paths::hasSuffix(file.path, walkSuffix))
            files.push_back(file.path);
    return files;
}

Walk readWalkIn(const Project& project, const std::string& path) {
    return parseWalk(readAll(*project.tree->open(path)));
}

std::filesystem::path folderForWalks(const Document& document) {
    const std::vector<std::string> walks = walkFilesIn(*document.project);
    const std::string folder(walks.empty() ? "" : paths::folderOf(walks.front()));
    return document.project->tree->onDisk(folder).value_or(document.path.parent_path());
}

} // namespace tilescope
