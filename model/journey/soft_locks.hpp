#pragma once

#include "model/journey/outlook.hpp"
#include "model/journey/walker.hpp"

namespace tilescope {

/// The dead ends of a game, each with a walk into it. One that is the same place, and is entered in the same way, with
/// other things held is given only once.
std::vector<Reach::Trap> softLocksOf(JourneyContext& context, const ProgressGraph& graph, const Outlook& outlook,
                                     Walker& walker, const Situation& first);

} // namespace tilescope
