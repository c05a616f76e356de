#pragma once

#include "model/checks/baseline.hpp"
#include "model/notes/note.hpp"
#include "model/rules/rules_file.hpp"

namespace tilescope {

/// A project and the rules that it is played and checked by.
struct Game {
    std::shared_ptr<const Project> project;
    /// Never null: without a file they say nothing.
    std::shared_ptr<const Rules> rules;
    std::optional<RulesFile> file;
    /// What `init` would write, if the rules are guessed.
    std::optional<std::string> guessedText;
    /// The one that the rules name, or else the file of accepted findings, if there is one.
    std::optional<SideFile> baselineFile;
    std::optional<SideFile> notesFile;

    /// Throws `Error` with the file, the line and the cause.
    static Game of(std::shared_ptr<const Project> project, std::optional<RulesFile> file = std::nullopt);

    /// With the files that lie beside the project. `opened` is the path that it was loaded from. Throws likewise.
    static Game around(std::shared_ptr<const Project> project, const std::filesystem::path& opened,
                       const SideFileChoices& choices, const FileSystem& system = *presentDisk());

    /// With guessed rules, if it has no file and its editor leaves all meaning to the game. That takes a pass over
    /// every map, so it is only for what plays.
    Game playable() const;

    // These two read their files, and throw `Error` with the file and the cause.
    std::optional<Baseline> baseline() const;
    std::vector<Note> notes() const;

    /// With none left out.
    std::vector<Finding> allFindings() const;
    /// Those of `all` that count: it leaves out the codes that the rules ignore, and what `known` has.
    std::vector<Finding> findingsAmong(std::vector<Finding> all, const std::optional<Baseline>& known) const;
    std::vector<Finding> findings(const std::optional<Baseline>& known) const {
        return findingsAmong(allFindings(), known);
    }
    /// How many of those are errors of the project itself, by the game's own baseline if it can be read. It is quicker
    /// than finding them all.
    std::size_t errorCount() const;
};

} // namespace tilescope
