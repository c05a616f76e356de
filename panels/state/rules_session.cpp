#include "panels/state/rules_session.hpp"

#include "model/base/error.hpp"
#include "model/files/file_source.hpp"
#include "model/files/output_file.hpp"
#include "model/rules/rules_format.hpp"

#include <fmt/core.h>

namespace tilescope {

void RulesSession::open() {
    edits_.clear();
    lastGood_.reset();
    follow();
}

void RulesSession::follow() {
    asked.clear();
    const Document& loaded = document_.loaded();
    saved_ = loaded.game.file ? std::optional(loaded.game.file->text) : std::nullopt;
    if (canEdit())
        return apply();
    if (lastGood_)
        document_.setRules(lastGood_);
}

std::string RulesSession::text() const {
    std::string text = saved_.value_or(document_.loaded().game.guessedText.value_or(emptyRulesText()));
    for (const Edit& change : edits_)
        text = change(std::move(text));
    return text;
}

void RulesSession::apply() {
    lastGood_ = saved_ || isEdited() ? std::make_shared<const Rules>(parseRules(text(), document_.project().format))
                                     : document_.loaded().game.rules;
    document_.setRules(lastGood_);
}

void RulesSession::edit(Edit change) {
    if (!canEdit())
        return;
    edits_.push_back(std::move(change));

    try {
        apply();
    } catch (const Error& error) {
        edits_.pop_back();
        notices_.show({Severity::Error, fmt::format("That would not be a valid rule: {}", error.what())});
    }
}

void RulesSession::add(const Rule& rule) {
    edit([rule](std::string text) { return withRuleAdded(std::move(text), rule); });
}

void RulesSession::remove(std::size_t position) {
    // By what it says rather than by where it stands, since the file may change before this is saved.
    const auto says = [gone = document_.rules()->rules.at(position)](const Rule& rule) {
        return rule.role == gone.role && rule.kind == gone.kind && rule.conditions == gone.conditions;
    };
    const auto earlierTwins = std::ranges::count_if(std::span(document_.rules()->rules).first(position), says);
    edit([says, earlierTwins, format = document_.project().format](std::string text) {
        const std::vector<Rule> rules = parseRules(text, format).rules;
        std::ptrdiff_t twins = 0;
        for (std::size_t index = 0; index < rules.size(); ++index)
            if (says(rules[index]) && twins++ == earlierTwins)
                return withRuleRemoved(std::move(text), index);
        return text;
    });
}

void RulesSession::setWalls(std::vector<MapSide> walls) {
    edit([sides = std::move(walls)](std::string text) { return withWalls(std::move(text), sides); });
}

void RulesSession::setPlayer(const Walk& walk) {
    edit([walk, format = document_.project().format](std::string text) {
        return withPlayer(std::move(text), walk, format);
    });
}

void RulesSession::undo() {
    if (!isEdited() || !canEdit())
        return;
    edits_.pop_back();
    apply();
}

void RulesSession::save() {
    if (!canSave())
        return;
    try {
        if (const auto& found = document_.loaded().game.file; found && found->place.inArchive)
            throw Error("they are inside the archive, which is never written to; unpack it, and open the folder");
        if ((disk::exists(file()) ? std::optional(readFile(file())) : std::nullopt) != saved_)
            throw Error(
                fmt::format("{} is not as it was read; reload with F5, which keeps your changes", toText(file())));
        const std::string whole = text();
        writeFile(file(), whole);
        saved_ = whole;
        edits_.clear();
        if (document_.rules()->isGuessed)
            apply();
        notices_.show(Notice::saved(file()));
    } catch (const Error& error) {
        notices_.show({Severity::Error, fmt::format("The rules were not saved: {}", error.what())});
    }
}

} // namespace tilescope
