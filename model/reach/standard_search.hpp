#pragma once

#include "model/reach/aims.hpp"
#include "model/reach/flood.hpp"
#include "model/reach/snags.hpp"

namespace tilescope {

/// The search for the mode `standard`. A coarse flood covers the level. Where that comes near to a floor or a target
/// and does not get there, it tunes the timing of the nearest flights, and then floods the place more finely.
class StandardSearch {
public:
    explicit StandardSearch(SearchState& state);

    // Both throw `SearchState::Exhausted`.
    /// Until nothing is left to try, or `isEnough` says so.
    void explore(const std::function<bool()>& isEnough = [] { return false; });
    /// A flood tries each flight once, so it misses exits. This searches afresh from each footing that seems to lead
    /// nowhere, before it is called a dead end.
    void findDeadEnds();

    /// Writes the ground and its dead ends into the state's graph, from which the results are read.
    void fillGraph();
    std::vector<Reach::Snag> snags();
    /// Of the coarse flood, in world pixels.
    double pitch() const { return main_.pitch(); }

private:
    /// An aim that a flood has not met, with the flights that came nearest to it.
    struct NearMiss {
        std::uint32_t aim = 0;
        double gap = 0;
        std::vector<Trail::Mark> marks;
    };
    /// For each aim that has been tuned for, how near the flood had come by then.
    using Tuned = std::map<std::uint32_t, double>;
    enum class Quest { AllOfTheLevel, WayOut };

    bool isMet(const Aim& aim, const Flood& flood, Quest quest) const;
    /// The nearest first, and of the stretches of one floor only a few.
    std::vector<NearMiss> nearMissesOf(const Flood& flood, Quest quest) const;
    /// Runs a flood, and tunes its near misses, until neither gains anything.
    void exhaust(Flood& flood, Quest quest, Tuned& tuned, const std::function<bool()>& isEnough);
    /// Returns whether it has come to further footings.
    bool floodFinely(int fineness, const std::function<bool()>& isEnough);
    /// Has the main flood go on from the footings that others found.
    void catchUp(const std::function<bool()>& isEnough);
    void retry(Footings::Index footing);

    void markStart();

    SearchState& state_;
    Footings footings_{state_};
    Flood main_{state_, footings_, 0, Flood::Spread::Everywhere};
    std::vector<Aim> aims_;
    RectIndex aimIndex_;
    Tuned tuned_;
    /// The footings before this one have been given to the main flood.
    Footings::Index adopted_ = 0;
};

} // namespace tilescope
