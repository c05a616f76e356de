#pragma once

#include "model/findings/finding.hpp"
#include "model/project/project.hpp"

namespace tilescope::tilemap {

/// Reports where the runtime treats a map's layers otherwise than the editor shows them.
void checkRuntimeLayers(const Project& project, FindingSink& sink);

} // namespace tilescope::tilemap
