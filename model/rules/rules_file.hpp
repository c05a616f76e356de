#pragma once

#include "model/rules/rules.hpp"

namespace tilescope {

constexpr std::string_view rulesFileName = "tilescope.json";

/// Which rules the user asked for.
struct RulesChoice {
    enum class Kind { Nearest, Named, None };
    Kind kind = Kind::Nearest;
    /// Of `Named`.
    std::filesystem::path file;

    /// The value of `--rules`: "none", or a file.
    static RulesChoice parse(std::string_view text);
};

/// A rules file as it was found, which need not parse.
struct RulesFile {
    /// For one that lies inside an archive, the archive's path and then its own.
    std::filesystem::path path;
    std::string text;
    /// If it lies inside an archive: its path from the project's root.
    std::optional<std::string> inArchive;

    /// Throws `Error` with the file, the line and the cause.
    Rules parse(const Format& format) const;
    /// The content of a file that the rules name. Throws `Error` with its name and the cause.
    std::string readBeside(const Project& project, std::string_view name) const;
    /// The files that a pattern names, each part of which may have wildcards, sorted. Letter case does not count.
    std::vector<std::string> filesBeside(const Project& project, std::string_view pattern) const;
    /// Where such a file is on the disk; nothing inside an archive.
    std::optional<std::filesystem::path> placeBeside(std::string_view name) const;
};

/// Where a rules file would count on the disk, the nearest place first: in the project's root, or beside its archive,
/// and in each folder above. `opened` is the path that the project was loaded from.
std::vector<std::filesystem::path> placesForRules(const Project& project, const std::filesystem::path& opened);

/// Throws `Error` with the file and the cause if it cannot be read.
std::optional<RulesFile> findRules(const Project& project, const std::filesystem::path& opened,
                                   const RulesChoice& choice);

} // namespace tilescope
