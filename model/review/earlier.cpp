#include "model/review/earlier.hpp"

#include "model/base/error.hpp"
#include "model/base/progress.hpp"
#include "model/files/file_tree.hpp"
#include "model/load/discovery.hpp"
#include "model/load/load.hpp"
#include "model/system/native_path.hpp"

#include <fmt/core.h>

#include <set>

namespace tilescope {

namespace {

disk::Path realPathOf(const disk::Path& path) {
    return disk::realPath(path).value_or(disk::wholePath(path));
}

Repository repositoryOf(const disk::Path& opened) {
    if (auto repository = Repository::around(opened))
        return std::move(*repository);
    throw Error(fmt::format("{}: is in no git repository", toText(opened)));
}

/// The archive, or each file that was read or looked for.
std::vector<disk::Path> inputsOf(const Project& project, const disk::Path& opened) {
    if (project.tree->isArchive())
        return {realPathOf(opened)};
    std::vector<disk::Path> files;
    for (const FileRecord& file : project.files)
        if (file.status != FileStatus::Ignored && (file.kind != FileKind::Image || file.status != FileStatus::Unused))
            files.push_back(project.tree->onDisk(file.path).value());
    return files;
}

/// Git may change the ends of a text's lines as it checks it out, so those do not count.
bool differsFrom(const Snapshot& snapshot, const disk::Path& file) {
    const disk::Info now = disk::infoOf(file);
    const disk::Info then = snapshot.infoOf(file);
    if (now.kind != disk::Kind::File || !snapshot.keeps(file))
        return now.kind != then.kind;
    std::array contents{readFile(file), readAll(*snapshot.open(file))};
    if (contents[0] == contents[1])
        return false;
    for (std::string& text : contents)
        std::erase(text, '\r');
    return contents[0] != contents[1];
}

bool isModifiedSince(const Snapshot& snapshot, const Project& project, const disk::Path& opened) {
    constexpr int anyDepth = 24;
    if (const disk::Path folder = realPathOf(opened);
        snapshot.infoOf(folder).kind == disk::Kind::Folder) { // the project knows nothing of a deleted map
        const auto then = snapshot.openFolder(folder, anyDepth);
        for (const FileEntry& entry : then->entries())
            if (looksOpenable(entry.path) && !disk::exists(folder / toPath(entry.path)))
                return true;
    }
    return std::ranges::any_of(inputsOf(project, opened),
                               [&](const disk::Path& file) { return differsFrom(snapshot, file); });
}

Origin seenFrom(const disk::Path& base, const Project& project, const disk::Path& opened) {
    const auto relative = [&](const disk::Path& place) {
        return paths::joined("", toSlashedText(realPathOf(place).lexically_relative(base)));
    };
    const auto root = project.tree->onDisk("");
    return {relative(opened), root ? std::optional(relative(*root)) : std::nullopt};
}

std::optional<Origin> originInGit(const Project& project, const disk::Path& opened) try {
    const Repository repository = repositoryOf(opened);
    Origin origin = seenFrom(repository.top(), project, opened);
    origin.commit = repository.commitNamed("HEAD");
    const auto snapshot = std::make_shared<const Snapshot>(repository, *origin.commit);
    if (snapshot->ignores(realPathOf(opened)))
        return std::nullopt;
    origin.isModified = isModifiedSince(*snapshot, project, opened);
    return origin;
} catch (const std::runtime_error&) {
    return std::nullopt; // there is no repository, no git, or no commit yet
}

} // namespace

ProjectAtCommit ProjectAtCommit::load(const Project& present, const disk::Path& opened, const std::string& revision,
                                      Progress& progress) {
    const Repository repository = repositoryOf(opened);
    ProjectAtCommit earlier{.project = std::make_shared<const Project>()};
    try {
        earlier.commit = repository.commitNamed(revision);
        earlier.files = std::make_shared<const Snapshot>(repository, earlier.commit);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", toText(opened), error.what()));
    }

    const disk::Path path = realPathOf(opened);
    if (earlier.files->keeps(path))
        earlier.path = path;
    else if (earlier.files->ignores(path))
        throw Error(fmt::format("{}: is ignored by git, so no commit has it", toText(opened)));
    else if (const auto root = present.tree->onDisk("");
             root && !disk::isFolder(path) && !isLooseFile(path) && earlier.files->keeps(*root))
        earlier.path = root; // a new file of a project that is read whole

    try {
        if (earlier.path)
            earlier.project = loadProject(*earlier.path, progress, nullptr, *earlier.files);
    } catch (const Error& error) {
        throw Error(fmt::format("at commit {}, {}", earlier.commit.shortId(), error.what()));
    }
    return earlier;
}

std::vector<Commit> commitsOf(const Project& project, const disk::Path& opened) {
    constexpr std::size_t mostCommits = 200;
    const Repository repository = repositoryOf(opened);
    const disk::Path own = project.tree->onDisk("").value_or(realPathOf(opened));
    std::set<std::string> places{repository.pathOf(own).value_or("")};
    const std::string folder = *places.begin();
    for (const disk::Path& file : inputsOf(project, opened))
        if (const auto path = repository.pathOf(realPathOf(file));
            path && path != folder && !paths::isInside(*path, folder))
            places.emplace(paths::folderOf(*path).empty() ? *path : paths::folderOf(*path));
    return repository.history(std::vector(places.begin(), places.end()), mostCommits);
}

Origin Origin::of(const Project& project, const disk::Path& opened) {
    return originInGit(project, opened).value_or(seenFrom(outermostOf(project, opened).parent_path(), project, opened));
}

std::string Origin::revision() const {
    return commit ? fmt::format("commit {}{}", commit->title(), isModified ? ", with uncommitted changes" : "") : "";
}

} // namespace tilescope
