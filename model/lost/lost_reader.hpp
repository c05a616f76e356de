#pragma once

#include "model/load/reading.hpp"

namespace tilescope::lost {

/// Reads a Lost Editor export. `openedFile` is loaded even if the manifest omits it.
void readProject(Reading& reading, const std::optional<std::string>& openedFile);

} // namespace tilescope::lost
