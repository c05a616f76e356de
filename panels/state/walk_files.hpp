#pragma once

#include "panels/state/document.hpp"

namespace tilescope {

/// Where a new walk belongs: with the project's other walks, or else in its root. For a ZIP, beside that.
std::filesystem::path folderForWalks(const Document& document);

} // namespace tilescope
