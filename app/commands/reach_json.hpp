#pragma once

#include "app/commands/json_output.hpp"
#include "model/reach/reach.hpp"

namespace tilescope {

/// What `reach --format json` prints.
Json reachJson(const Project& project, const Reach& reach);

} // namespace tilescope
