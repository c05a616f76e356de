#pragma once

#include "app/commands/json_output.hpp"
#include "model/json/json_locator.hpp"
#include "model/project/project.hpp"

namespace tilescope {

/// The first sighting's message, and how many more there are.
std::string messageOf(const Finding& finding);

/// A SARIF 2.1.0 log. `opened` is the path as it was typed; `positions` are those of each finding's first sighting.
Json sarifOf(const Project& project, const std::filesystem::path& opened, const std::vector<Finding>& findings,
             std::map<Source, TextPosition> positions);

} // namespace tilescope
