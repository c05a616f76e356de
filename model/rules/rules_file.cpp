#include "model/rules/rules_file.hpp"

#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/base/unicode.hpp"
#include "model/files/file_tree.hpp"
#include "model/rules/rules_format.hpp"
#include "model/system/disk.hpp"

#include <fmt/core.h>

namespace tilescope {
Rules RulesFile::parse(const Format& format) const {
    try {
        return parseRules(text, format);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", toText(place.path), error.what()));
    }
}

std::vector<std::string> RulesFile::filesBeside(const Project& project, std::string_view pattern) const {
    const auto childrenOf = [&](const std::string& folder) {
        std::error_code unreadable;
        if (const auto onDisk = place.beside(folder + ".").onDisk())
            return place.system->childrenOf(*onDisk, unreadable);
        const std::string inside = paths::joined(paths::folderOf(*place.inArchive), folder);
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

std::optional<RulesFile> findRules(const Project& project, const std::filesystem::path& opened,
                                   const FileChoice& choice, const FileSystem& system) {
    const auto place = findSideFile(project, opened, rulesFileName, choice, system);
    return place ? std::optional(RulesFile{*place, place->read(project)}) : std::nullopt;
}

} // namespace tilescope
