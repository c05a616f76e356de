#pragma once

#include "model/load/reading.hpp"

namespace tilescope::tilemap {

/// Reads every tilemap-editor file below the root, telling them apart by their content.
void readProject(Reading& reading, const std::optional<std::string>& openedFile);

} // namespace tilescope::tilemap
