#include "panels/state/walk_files.hpp"

#include "model/files/file_tree.hpp"
#include "model/files/paths.hpp"
#include "model/reach/saved_walks.hpp"

namespace tilescope {

std::filesystem::path folderForWalks(const Document& document) {
    const std::vector<std::string> walks = walkFilesIn(*document.game.project);
    const std::string folder(walks.empty() ? "" : paths::folderOf(walks.front()));
    return document.game.project->tree->onDisk(folder).value_or(document.path.parent_path());
}

} // namespace tilescope
