#pragma once

#include "model/project/project.hpp"

namespace tilescope {

/// The text of a rules file for a project, by how most games name things. Each guess has a comment, and so has what
/// was given no role.
std::string guessedRulesText(const Project& project);

} // namespace tilescope
