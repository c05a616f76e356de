#pragma once

#include "model/reach/reach.hpp"

namespace tilescope {

/// Searches again for the targets that were reached with a weaker player, and for the others with a stronger one. The
/// two run side by side, and neither depends on the other. It marks the targets whose answers change.
void weighSlack(const Project& project, const ReachQuery& query, Reach& reach, Progress& progress);

} // namespace tilescope
