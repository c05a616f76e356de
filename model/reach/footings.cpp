#include "model/reach/footings.hpp"

#include "model/base/lookup.hpp"

#include <cassert>

namespace tilescope {

Footings::Footings(SearchState& state) : state_(state), grain_(state.mover) {
    // If the goal is reached, the start leads to it; and if not, the start serves as the goal.
    seed(state.start);
    footings_[start].outlook = Outlook::LeadsToGoal;
    for (const Stance& other : state.otherStarts)
        seed(other);
}

void Footings::seed(const Stance& stance) {
    Footing& footing = footings_.emplace_back(Footing{.stance = stance, .isFixed = true});
    if (isFooting(stance)) {
        footing.key = grain_.keyOf(stance, GroundGrain::Fit::Stride);
        byKey_.try_emplace(footing.key, static_cast<Index>(footings_.size() - 1));
    }
}

std::optional<Footings::Index> Footings::find(const GroundGrain::Key& key) const {
    const auto found = byKey_.find(key);
    return found == byKey_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Footings::Index> Footings::beside(Index footing, int columns) const {
    std::vector<Index> found;
    for (const GroundGrain::Key& key : grain_.keysBeside(footings_[footing].key, columns))
        if (const auto other = find(key))
            found.push_back(*other);
    return found;
}

Footings::Index Footings::land(Index origin, const SearchState::Arrival& arrival, const GroundGrain::Key& key) {
    constexpr std::size_t mostFootings = 2'000'000; // about 350 MiB
    assert(isFooting(arrival.stance) && footings_[origin].isFixed);
    if (footings_.size() > mostFootings)
        throw SearchState::Exhausted();
    const auto [entry, isNew] = byKey_.try_emplace(key, static_cast<Index>(footings_.size()));
    Footing& footing = isNew ? footings_.emplace_back(Footing{.key = key}) : footings_[entry->second];
    if (isNew || (!footing.isFixed && arrival.cost < state_.routes.costOf(footing.route))) {
        footing.stance = arrival.stance;
        footing.stance.contacts = 0;
        footing.route = arrival.route();
    }
    if (footing.outlook == Outlook::LeadsToGoal) {
        markLeadsToGoal(origin);
    } else if (footings_[origin].outlook != Outlook::LeadsToGoal) {
        constexpr std::size_t lookBack = 4; // most repeats come together, and the others do no harm
        if (!contains(std::span(footing.sources).last(std::min(footing.sources.size(), lookBack)), origin))
            footing.sources.push_back(origin);
    }
    return entry->second;
}

const Footings::Footing& Footings::fix(Index index) {
    footings_[index].isFixed = true;
    return footings_[index];
}

void Footings::markLeadsToGoal(Index index) {
    if (footings_[index].outlook == Outlook::LeadsToGoal)
        return;
    for (std::vector<Index> open{index}; !open.empty();) {
        Footing& footing = footings_[open.back()];
        open.pop_back();
        footing.outlook = Outlook::LeadsToGoal;
        std::ranges::copy(std::exchange(footing.sources, {}), std::back_inserter(open));
    }
}

} // namespace tilescope
