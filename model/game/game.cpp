#include "model/game/game.hpp"

#include "model/base/error.hpp"
#include "model/base/lookup.hpp"
#include "model/checks/check.hpp"
#include "model/files/file_source.hpp"
#include "model/game/guess.hpp"
#include "model/game/rule_checks.hpp"
#include "model/rules/rules_format.hpp"
#include "model/system/native_path.hpp"

#include <fmt/core.h>

namespace tilescope {

Game Game::of(std::shared_ptr<const Project> project, std::optional<RulesFile> file) {
    auto rules = std::make_shared<const Rules>(file ? file->parse(project->format) : Rules::none(project->format));
    return {std::move(project), std::move(rules), std::move(file)};
}

Game Game::playable() const {
    if (file || project->format.runtime != Runtime::Various)
        return *this;
    std::string text = guessedRulesText(*project);
    Rules guessed = parseRules(text, project->format);
    guessed.isGuessed = guessed.player.hasGuessedSettings = true;
    guessed.hasPlayer = false;
    return {project, std::make_shared<const Rules>(std::move(guessed)), std::nullopt, std::move(text)};
}

std::optional<Baseline> Game::baseline() const {
    if (!rules->check.baseline)
        return std::nullopt;
    try {
        const std::string report = file->readBeside(*project, *rules->check.baseline);
        TextStream stream(report);
        return Baseline::parse(stream);
    } catch (const Error& error) {
        throw Error(
            fmt::format("{}: the baseline \"{}\": {}", toText(file->path), *rules->check.baseline, error.what()));
    }
}

std::vector<Finding> Game::findings(const std::optional<Baseline>& known) const {
    std::vector<Finding> all = checkProject(*project, file ? checkRules(*project, *rules, *file) : FindingSink());
    std::erase_if(all, [&](const Finding& finding) { return contains(rules->check.ignored, finding.code); });
    if (known)
        known->subtractFrom(all);
    return all;
}

std::size_t Game::errorCount() const {
    const std::size_t errors = countErrors(*project);
    if (errors == 0 || (rules->check.ignored.empty() && !rules->check.baseline))
        return errors;
    try {
        return Tally::of(Game{project, rules}.findings(baseline())).errors;
    } catch (const Error&) {
        return errors; // `check` names what is wrong with the baseline
    }
}

} // namespace tilescope
