#include "model/rules/side_file.hpp"

#include "model/base/error.hpp"
#include "model/base/unicode.hpp"
#include "model/files/file_tree.hpp"
#include "model/system/native_path.hpp"

#include <fmt/core.h>

namespace tilescope {

namespace {

/// The file at this place, in any letter case.
std::optional<disk::Path> fileAt(const FileSystem& system, const disk::Path& place) {
    if (system.infoOf(place).kind == disk::Kind::File)
        return place;
    const std::string name = toText(place.filename());
    std::error_code unreadable;
    for (const disk::Child& child : system.childrenOf(place.parent_path(), unreadable))
        if (!child.isFolder && child.name.size() == name.size() && lowercase(child.name) == name)
            return place.parent_path() / toPath(child.name);
    return std::nullopt;
}

} // namespace

FileChoice FileChoice::parse(std::string_view text) {
    return text == "none" ? FileChoice{Kind::None} : FileChoice{Kind::Named, toPath(text)};
}

std::optional<std::string> FileChoice::spelling() const {
    if (kind == Kind::Nearest)
        return std::nullopt;
    return kind == Kind::None ? "none" : toText(file);
}

std::string SideFile::read(const Project& project) const {
    try {
        if (!inArchive)
            return readAll(*system->open(path));
        const auto entry = project.tree->find(*inArchive);
        if (!entry)
            throw Error("is not in the archive");
        return readAll(*project.tree->open(entry->path));
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", inArchive.value_or(toText(path)), error.what()));
    }
}

SideFile SideFile::beside(std::string_view name) const {
    const std::string relative = paths::withForwardSlashes(name);
    return {path.parent_path() / toPath(relative),
            inArchive ? std::optional(paths::joined(paths::folderOf(*inArchive), relative)) : std::nullopt, system};
}

std::vector<disk::Path> placesForSideFile(const Project& project, const disk::Path& opened, std::string_view name) {
    const auto root = project.tree->onDisk("");
    // The name is joined on and taken off again, since a folder's path may or may not end in a separator.
    disk::Path folder = disk::wholePath(root ? *root / toPath(name) : opened).parent_path();
    std::vector<disk::Path> places{folder / toPath(name)};
    while (folder != folder.parent_path()) {
        folder = folder.parent_path();
        places.push_back(folder / toPath(name));
    }
    return places;
}

std::optional<SideFile> findSideFile(const Project& project, const disk::Path& opened, std::string_view name,
                                     const FileChoice& choice, const FileSystem& system) {
    if (choice.kind == FileChoice::Kind::Named)
        return SideFile{choice.file};
    if (choice.kind == FileChoice::Kind::None || !project.tree)
        return std::nullopt;
    if (project.tree->isArchive())
        for (std::string path(name); !project.tree->leavesArchive(path); path.insert(0, "../"))
            if (project.tree->find(path))
                return SideFile{opened / toPath(name), path};
    for (const disk::Path& place : placesForSideFile(project, opened, name))
        if (auto file = fileAt(system, place))
            return SideFile{std::move(*file), std::nullopt, system.shared_from_this()};
    return std::nullopt;
}

} // namespace tilescope
