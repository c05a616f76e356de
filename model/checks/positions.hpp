#pragma once

#include "model/findings/finding.hpp"
#include "model/json/json_locator.hpp"

namespace tilescope {

/// Where the first occurrence of each finding is in its file, and where that is mended.
std::map<Source, TextPosition> positionsOf(const FileTree& tree, std::span<const Finding> findings);

} // namespace tilescope
