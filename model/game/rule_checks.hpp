#pragma once

#include "model/rules/rules_file.hpp"

namespace tilescope {

/// What is wrong with a game's rules, or with its levels by those rules, and shows without a search.
FindingSink checkRules(const Project& project, const Rules& rules, const RulesFile& file);

} // namespace tilescope
