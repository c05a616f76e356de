#pragma once

#include "model/reach/reach.hpp"

namespace tilescope {

/// Tries inputs with the real step function. The same query always gives the same result. Throws `Error` for a name
/// that matches nothing or a start that leads nowhere, and `Cancelled` if `progress` says so.
Reach findReach(const Project& project, const ReachQuery& query, Progress& progress);
/// What the query's saved walks show, with no search. It is partial unless they reach every target. Throws as
/// `findReach` does.
Reach reachBySavedWalks(const Project& project, const ReachQuery& query);

} // namespace tilescope
