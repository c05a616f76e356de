#pragma once

#include "model/reach/grain.hpp"
#include "model/reach/search_state.hpp"

namespace tilescope {

/// The places on the ground and on ladders that the search for `standard` has come to, and which leads to which. Each
/// has the exact state of one arrival, so a way on from it is a real walk. The first are the starts, in the air or not.
class Footings {
public:
    using Index = std::uint32_t;
    static constexpr Index start = 0;
    enum class Outlook : std::uint8_t { Unknown, LeadsToGoal, DeadEnd };

    struct Footing {
        Stance stance;
        Routes::Index route = Routes::start;
        GroundGrain::Key key{};
        Outlook outlook = Outlook::Unknown;
        /// Whether a search has gone on from it. Till then a cheaper arrival replaces it.
        bool isFixed = false;
        /// Those that lead to it. They are kept only while its outlook is not known to be good.
        std::vector<Index> sources;
    };

    explicit Footings(SearchState& state);

    const GroundGrain& grain() const { return grain_; }
    std::size_t size() const { return footings_.size(); }
    const Footing& operator[](Index index) const { return footings_[index]; }
    std::optional<Index> find(const GroundGrain::Key& key) const;
    /// Those in the bucket of ground that is `columns` to the right of a footing's, at any speed.
    std::vector<Index> beside(Index footing, int columns) const;

    /// Records an arrival from `origin`.
    Index land(Index origin, const SearchState::Arrival& arrival, const GroundGrain::Key& key);
    const Footing& fix(Index index);
    /// Marks it, and all that lead to it.
    void markLeadsToGoal(Index index);
    void markDeadEnd(Index index) {
        if (footings_[index].outlook == Outlook::Unknown)
            footings_[index].outlook = Outlook::DeadEnd;
    }

private:
    void seed(const Stance& stance);

    SearchState& state_;
    GroundGrain grain_;
    std::deque<Footing> footings_;
    GroundGrain::KeyMap<Index> byKey_;
};

} // namespace tilescope
