#pragma once

#include "model/journey/progress_graph.hpp"

namespace tilescope {

/// Which states of a game are safe to be in.
struct Outlook {
    /// `home` is where the character comes to rest after the start, if it does.
    Outlook(const JourneyContext& context, const ProgressGraph& graph, const std::optional<Situation>& home);

    /// Whether the character can stop there, and a search of its own has found no way on.
    bool isDeadEnd(const ProgressGraph& graph, ProgressGraph::Index state) const {
        return isConfirmed[state] && !isSafe[state] && graph.zoneOf(state).canStop;
    }

    bool goalReached = false;
    /// It leads to a goal, out of the search, or to a zone that is not explored. If no goal is reached, it is also safe
    /// to be able to get home.
    ProgressGraph::Marks isSafe;
    /// It is not safe, and the links from it are all known.
    ProgressGraph::Marks isConfirmed;
};

/// Marks the states that an exhausted zone leads to on its own map, if that zone's state is not `excluded`.
ProgressGraph::Marks coveredByExhausted(const ProgressGraph& graph, const ProgressGraph::Marks& excluded);

} // namespace tilescope
