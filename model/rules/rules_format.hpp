#pragma once

#include "model/rules/rules.hpp"

// The text of a rules file. Every later release must read these files: add keys, and never change one.
namespace tilescope {

constexpr int rulesFormatVersion = 1;

/// `format` decides the player's mode where the text does not. Throws `Error` with the line, the cause and the nearest
/// valid word.
Rules parseRules(std::string_view text, const Format& format);

/// The text of a file that says nothing yet.
std::string emptyRulesText();

// These take a text that parses, and keep its comments and its order.
/// After all the others. It writes the role, the selection and a spring's speed.
std::string withRuleAdded(std::string text, const Rule& rule);
std::string withRuleRemoved(std::string text, std::size_t position);
std::string withWalls(std::string text, std::span<const MapSide> walls);
/// Changes the fields of `player` in which `walk` differs from the one that the text has. Its map, its start and what
/// it holds stay.
std::string withPlayer(std::string text, const Walk& walk, const Format& format);

} // namespace tilescope
