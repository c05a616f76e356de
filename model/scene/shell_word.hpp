#pragma once

#include "model/system/platform.hpp"

namespace tilescope {

/// Quoted, where the shell would otherwise make anything else of it.
std::string shellWord(std::string_view word, platform::Shell shell);
/// "NAME=VALUE" as one word.
std::string shellOption(std::string_view name, std::string_view value, platform::Shell shell);

} // namespace tilescope
