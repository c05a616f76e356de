#include "model/rules/rules_file.hpp"

#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/files/file_tree.hpp"
#include "model/rules/rules_format.hpp"
#include "model/system/disk.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

namespace fs = std::filesystem;

std::string readFromArchive(const Project& project, const std::string& path) {
    try {
        const auto entry = project.tree->find(path);
        if (!entry)
            throw Error("is not in the archive");
        return readAll(*project.tree->open(entry->path));
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", path, error.what()));
    }
}

std::optional<RulesFile> rulesInArchive(const Project& project, const fs::path& archive) {
    for (std::string path(rulesFileName); !project.tree->leavesArchive(path); path.insert(0, "../"))
        if (project.tree->find(path))
            return RulesFile{archive / toPath(rulesFileName), readFromArchive(project, path), path};
    return std::nullopt;
}

/// The file at this place, in any letter case.
std::optional<fs::path> rulesAt(const fs::path& place) {
    if (disk::infoOf(place).kind == disk::Kind::File)
        return place;
    std::error_code unreadable;
    for (const disk::Child& child : disk::childrenOf(place.parent_path(), unreadable))
        if (!child.isFolder && child.name.size() == rulesFileName.size() && lowercase(child.name) == rulesFileName)
            return place.parent_path() / toPath(child.name);
    return std::nullopt;
}

} // namespace

RulesChoice RulesChoice::parse(std::string_view text) {
    return text == "none" ? RulesChoice{Kind::None} : RulesChoice{Kind::Named, toPath(text)};
}

Rules RulesFile::parse(const Format& format) const {
    try {
        return parseRules(text, format);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", toText(path), error.what()));
    }
}

std::string RulesFile::readBeside(const Project& project, std::string_view name) const {
    if (const auto place = placeBeside(name))
        return readFile(*place);
    return readFromArchive(project, paths::joined(paths::folderOf(*inArchive), paths::withForwardSlashes(name)));
}

std::vector<std::string> RulesFile::filesBeside(const Project& project, std::string_view pattern) const {
    const auto childrenOf = [&](const std::string& folder) {
        std::error_code unreadable;
        if (const auto place = placeBeside(folder + "."))
            return disk::childrenOf(*place, unreadable);
        const std::string inside = paths::joined(paths::folderOf(*inArchive), folder);
        std::vector<disk::Child> children;
        for (const FileEntry& entry : project.tree->entries())
            if (inside.empty() || entry.path.starts_with(inside + "/")) {
                const std::string rest = entry.path.substr(inside.empty() ? 0 : inside.size() + 1);
                children.push_back({rest.substr(0, rest.find('/')), rest.find('/') != std::string::npos});
            }
        return children;
    };
    const std::string whole = paths::withForwardSlashes(pattern);
    const std::vector<std::string_view> parts = split(whole, '/');
    std::set<std::string> found{""};
    for (const std::string_view& part : parts) {
        const bool isLast = &part == &parts.back();
        std::set<std::string> next;
        for (const std::string& folder : found) {
            if (!isLast && (part.empty() || part == "." || part == ".." || part.ends_with(':')))
                next.insert(folder + std::string(part) + "/");
            for (const disk::Child& child : childrenOf(folder))
                if (child.isFolder != isLast && matchesWildcards(folded(part), folded(child.name)))
                    next.insert(folder + child.name + (isLast ? "" : "/"));
        }
        found = std::move(next);
    }
    return {found.begin(), found.end()};
}

std::optional<fs::path> RulesFile::placeBeside(std::string_view name) const {
    return inArchive ? std::nullopt : std::optional(path.parent_path() / toPath(paths::withForwardSlashes(name)));
}

std::vector<fs::path> placesForRules(const Project& project, const fs::path& opened) {
    const auto root = project.tree->onDisk("");
    // The name is joined on and taken off again, since a folder's path may or may not end in a separator.
    fs::path folder = disk::wholePath(root ? *root / toPath(rulesFileName) : opened).parent_path();
    std::vector<fs::path> places{folder / toPath(rulesFileName)};
    while (folder != folder.parent_path()) {
        folder = folder.parent_path();
        places.push_back(folder / toPath(rulesFileName));
    }
    return places;
}

std::optional<RulesFile> findRules(const Project& project, const fs::path& opened, const RulesChoice& choice) {
    if (choice.kind == RulesChoice::Kind::Named)
        return RulesFile{choice.file, readFile(choice.file)};
    if (choice.kind == RulesChoice::Kind::None || !project.tree)
        return std::nullopt;
    if (project.tree->isArchive())
        if (auto inside = rulesInArchive(project, opened))
            return inside;
    for (const fs::path& place : placesForRules(project, opened))
        if (const auto file = rulesAt(place))
            return RulesFile{*file, readFile(*file)};
    return std::nullopt;
}

} // namespace tilescope
