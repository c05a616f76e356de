#pragma once

#include "model/checks/baseline.hpp"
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

    /// Throws `Error` with the file, the line and the cause.
    static Game of(std::shared_ptr<const Project> project, std::optional<RulesFile> file = std::nullopt);

    /// With guessed rules, if it has no file and its editor leaves all meaning to the game. That takes a pass over
    /// every map, so it is only for what plays.
    Game playable() const;

    /// The one that the rules name. Throws `Error` with the file and the cause.
    std::optional<Baseline> baseline() const;
    /// Leaves out the codes that the rules ignore, and what `known` has.
    std::vector<Finding> findings(const std::optional<Baseline>& known) const;
    /// How many of those are errors of the project itself, by the rules' own baseline if it can be read. It is quicker
    /// than finding them all.
    std::size_t errorCount() const;
};

} // namespace tilescope
