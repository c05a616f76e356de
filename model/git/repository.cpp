#include "model/git/repository.hpp"

#include "model/base/error.hpp"
#include "model/base/text.hpp"
#include "model/files/paths.hpp"
#include "model/system/native_path.hpp"
#include "model/system/program.hpp"

#include <fmt/core.h>

#include <array>

namespace tilescope {

namespace {

struct GitAnswer {
    std::string output;
    platform::Program::Ending ending;

    [[noreturn]] void fail() const {
        throw Error(fmt::format("git failed: {}", trimmed(split(ending.complaint, '\n').front())));
    }
};

GitAnswer runGit(std::vector<std::string> commandLine) {
    platform::Program git(std::move(commandLine));
    std::string output;
    std::array<char, 1 << 16> buffer{};
    while (const std::size_t count = git.read(buffer))
        output.append(buffer.data(), count);
    return {std::move(output), git.finish()};
}

} // namespace

std::string Commit::title() const {
    return fmt::format("{} {}", shortId(), inQuotes(subject));
}

std::optional<Repository> Repository::around(const disk::Path& path) {
    for (disk::Path folder = disk::realPath(path).value_or(disk::wholePath(path));; folder = folder.parent_path()) {
        if (disk::exists(folder / ".git"))
            return Repository(folder);
        if (folder == folder.parent_path())
            return std::nullopt;
    }
}

std::optional<std::string> Repository::pathOf(const disk::Path& path) const {
    const disk::Path relative = disk::wholePath(path).lexically_relative(top_); // empty on another drive
    const std::string inside = paths::joined("", toSlashedText(relative));
    return relative.empty() || paths::leavesRoot(inside) ? std::nullopt : std::optional(inside);
}

std::vector<std::string> Repository::commandLine(std::vector<std::string> command) const {
    // The two settings keep git from starting a monitor of files, and from fetching what a partial clone lacks.
    command.insert(command.begin(), {"git", "-C", toText(top_), "--work-tree=.", "--no-optional-locks",
                                     "--literal-pathspecs", "-c", "core.fsmonitor=", "-c", "protocol.allow=never"});
    return command;
}

std::string Repository::ask(std::vector<std::string> command) const {
    GitAnswer answer = runGit(commandLine(std::move(command)));
    if (!answer.ending.succeeded)
        answer.fail();
    return std::move(answer.output);
}

Commit Repository::commitNamed(const std::string& revision) const {
    if (!revision.starts_with('-') && !revision.starts_with('^')) { // an option, or all but a commit
        const GitAnswer answer = runGit(commandLine({"rev-parse", "--verify", "--quiet", revision + "^{commit}"}));
        if (answer.ending.succeeded)
            return listCommits({"--max-count=1", std::string(trimmed(answer.output)), "--"}).at(0);
        if (!answer.ending.complaint.empty())
            answer.fail();
    }
    throw Error(fmt::format("the repository has no commit \"{}\"", revision));
}

std::vector<Commit> Repository::history(std::span<const std::string> paths, std::size_t limit) const {
    std::vector<std::string> selection{fmt::format("--max-count={}", limit), commitNamed("HEAD").id, "--"};
    for (const std::string& path : paths)
        selection.push_back(path.empty() ? "." : path);
    return listCommits(std::move(selection));
}

std::vector<Commit> Repository::listCommits(std::vector<std::string> selection) const {
    constexpr std::size_t toTheMinute = 16;
    selection.insert(selection.begin(), {"rev-list", "--encoding=UTF-8", "--format=%H%x00%s%x00%an%x00%ci"});
    const std::string listing = ask(std::move(selection));
    std::vector<Commit> commits;
    for (const std::string_view line : split(listing, '\n'))
        if (const std::vector<std::string_view> parts = split(line, '\0'); parts.size() == 4) // the others are headings
            commits.push_back({std::string(parts[0]), std::string(parts[1]), std::string(parts[2]),
                               std::string(parts[3].substr(0, toTheMinute))});
    return commits;
}

} // namespace tilescope
