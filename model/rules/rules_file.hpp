#pragma once

#include "model/rules/rules.hpp"
#include "model/rules/side_file.hpp"

namespace tilescope {

/// A rules file as it was found, which need not parse.
struct RulesFile {
    SideFile place;
    std::string text;

    /// Throws `Error` with the file, the line and the cause.
    Rules parse(const Format& format) const;

    /// The files that a pattern names, each part of which may have wildcards, sorted. Letter case does not count.
    std::vector<std::string> filesBeside(const Project& project, std::string_view pattern) const;
};

/// As `findSideFile`. Throws `Error` with the file and the cause if it cannot be read.
std::optional<RulesFile> findRules(const Project& project, const std::filesystem::path& opened,
                                   const FileChoice& choice, const FileSystem& system = *presentDisk());

} // namespace tilescope
