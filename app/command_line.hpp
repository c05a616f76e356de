#pragma once

#include "app/system/console.hpp"

#include <string>
#include <vector>

namespace tilescope {

/// Runs the command that the arguments name. Every failure becomes one line on the console and `Exit::Failed`.
Exit runCommandLine(std::vector<std::string> arguments, const Console& console);

} // namespace tilescope
