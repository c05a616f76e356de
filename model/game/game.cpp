#include "model/game/game.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/checks/check.hpp"
#include "model/files/file_source.hpp"
#include "model/game/guess.hpp"
#include "model/game/rule_checks.hpp"
#include "model/notes/notes_file.hpp"
#include "model/rules/rules_format.hpp"
#include "model/system/native_path.hpp"

#include <fmt/core.h>

namespace tilescope {

Game Game::of(std::shared_ptr<const Project> project, std::optional<RulesFile> file) {
    auto rules = std::make_shared<const Rules>(file ? file->parse(project->format) : Rules::none(project->format));
    auto baseline = rules->check.baseline ? std::optional(file->place.beside(*rules->check.baseline)) : std::nullopt;
    return {std::move(project), std::move(rules), std::move(file), std::nullopt, std::move(baseline)};
}

Game Game::around(std::shared_ptr<const Project> project, const std::filesystem::path& opened,
                  const SideFileChoices& choices, const FileSystem& system) {
    std::optional<RulesFile> rulesFile = findRules(*project, opened, choices.rules, system);
    Game game = of(std::move(project), std::move(rulesFile));
    if (!game.baselineFile)
        game.baselineFile = findSideFile(*game.project, opened, acceptedFileName, {}, system);
    game.notesFile = findSideFile(*game.project, opened, notesFileName, choices.notes, system);
    return game;
}

Game Game::playable() const {
    if (file || project->format.runtime != Runtime::Various)
        return *this;
    std::string text = guessedRulesText(*project);
    Rules guessed = parseRules(text, project->format);
    guessed.isGuessed = guessed.player.hasGuessedSettings = true;
    guessed.hasPlayer = false;
    Game game = *this;
    game.rules = std::make_shared<const Rules>(std::move(guessed));
    game.guessedText = std::move(text);
    return game;
}

std::optional<Baseline> Game::baseline() const {
    if (!baselineFile)
        return std::nullopt;
    try {
        return Baseline::parse(baselineFile->read(*project));
    } catch (const Error& error) {
        throw Error(rules->check.baseline ? fmt::format("{}: the baseline \"{}\": {}", toText(file->place.path),
                                                        *rules->check.baseline, error.what())
                                          : fmt::format("{}: {}", toText(baselineFile->path), error.what()));
    }
}

std::vector<Note> Game::notes() const {
    if (!notesFile)
        return {};
    const std::string text = notesFile->read(*project);
    try {
        return parseNotes(text);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", toText(notesFile->path), error.what()));
    }
}

std::vector<Finding> Game::allFindings() const {
    return checkProject(*project, file ? checkRules(*project, *rules, *file) : FindingSink());
}

std::vector<Finding> Game::findingsAmong(std::vector<Finding> all, const std::optional<Baseline>& known) const {
    std::erase_if(all, [&](const Finding& finding) { return contains(rules->check.ignored, finding.code); });
    if (known)
        known->subtractFrom(all);
    return all;
}

std::size_t Game::errorCount() const {
    const std::size_t errors = countErrors(*project);
    if (errors == 0 || (rules->check.ignored.empty() && !baselineFile))
        return errors;
    try {
        return Tally::of(Game{project, rules}.findings(baseline())).errors;
    } catch (const Error&) {
        return errors; // `check` names what is wrong with the baseline
    }
}

} // namespace tilescope
