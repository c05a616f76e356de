#pragma once

#include "app/report/html.hpp"
#include "model/project/project.hpp"

namespace tilescope {

/// Who collides with whom, as a table with a row for each group.
void addPhysicsSection(Html& html, const Project& project);

} // namespace tilescope
