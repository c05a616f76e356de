#pragma once

#include "model/base/error.hpp"
#include "model/git/repository.hpp"
#include "model/system/native_path.hpp"

namespace tilescope::test {

/// A git repository that a test makes. It needs the `git` program, so only tests for Linux use it.
class ScratchRepository {
public:
    explicit ScratchRepository(std::filesystem::path folder) : top_(std::move(folder)) {
        std::ignore = disk::makeFolders(top_);
        Repository(top_).ask({"--git-dir=.git", "init", "--quiet", "--initial-branch=main"});
    }

    std::filesystem::path operator/(const std::filesystem::path& name) const { return top_ / name; }

    /// Throws `Error` if it fails.
    std::string git(std::vector<std::string> command) const {
        command.insert(command.begin(),
                       {"-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false"});
        return Repository(top_).ask(std::move(command));
    }

    /// All that is there.
    Commit commit(const std::string& subject = "Save") const {
        git({"add", "--all"});
        git({"commit", "--quiet", "--allow-empty", "--message", subject});
        return Repository(top_).commitNamed("HEAD");
    }

private:
    std::filesystem::path top_;
};

} // namespace tilescope::test
