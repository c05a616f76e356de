#pragma once

#include "model/reach/coverage.hpp"
#include "model/reach/ground_graph.hpp"
#include "model/reach/silhouette.hpp"

#include <set>

namespace tilescope {

/// What the searches on the ground and in the air share: the budget, and the record of what they have come to.
/// Positions are world pixels.
class SearchState {
public:
    /// Thrown when the budget is spent. What has been recorded stays valid.
    struct Exhausted : std::exception {};

    /// How a stance was come to. Most are never kept, so the route is only made on demand.
    struct Arrival {
        Stance stance;
        std::uint32_t cost;
        const Routes::Maker& route;
    };
    /// An arrival that is kept.
    struct Visit {
        /// The feet before its last step.
        Vec2 from{0, 0};
        Stance stance;
        Routes::Index route = Routes::start;
    };
    /// The cheapest visit for each of some keys, in an order that does not depend on the machine.
    using Visits = std::map<std::array<int, 3>, Visit>;

    struct Outcome {
        /// It may not once the character has died or is off the map.
        bool goesOn = true;
        /// Another map counts as a goal.
        bool isAtGoal = false;
    };
    /// Follows a search that is one part of a larger one, and says where it ends. An `origin` is the stance on the
    /// ground, or the start, from which a move began.
    class Guide {
    public:
        virtual ~Guide() = default;
        /// The search is about to try every move from there.
        virtual void expands(const Stance& origin) = 0;
        /// A step has met these devices, or none. This sets the stance's `contacts` and `atDevice`.
        virtual void tracks(const Stance& origin, std::span<const Device::Index> met, Stance& stance) = 0;
        /// A step touches these of the query's targets, or is at a device.
        virtual void passes(const Stance& origin, const Arrival& arrival, std::span<const std::uint32_t> touched) = 0;
        /// A move has ended on the ground, in a warp or in another map. Returns whether to go on from there.
        virtual bool arrives(const Stance& origin, const Arrival& arrival) = 0;
        /// The character can walk from one to the other.
        virtual void joins(const Stance& from, const Stance& to) = 0;
        /// Whether to tune and flood more finely, after the coarse flood; and whether an earlier search stood on a
        /// floor.
        virtual bool wantsFinerSearch() const { return true; }
        virtual bool knowsFloor(const Rect& /*floor*/) const { return false; }
        /// A move has left the map, or its art.
        virtual void strays(const Stance& origin, Vec2 feet) = 0;
    };
    /// A search that only serves another looks at its progress to see whether it is cancelled.
    enum class Reporting { Progress, Silent };

    SearchState(const Mover& whom, const Stance& first, const ReachQuery& asked, Progress& progress,
                Reporting reporting = Reporting::Progress);

    // These two count against the budget.
    Stride step(const Stance& from, Press press);
    StepDeeds advance(Stance& stance, Press press);
    /// For a step whose end is known without taking it.
    void countStep() {
        if (steps_ >= query.budget)
            throw Exhausted();
        if (++steps_ % stepsBetweenReports == 0)
            report();
    }
    /// Records the targets and openings there.
    Outcome record(Vec2 from, const Arrival& arrival);
    /// The same for a move from the current piece. Returns whether the search may go on.
    bool arrive(Vec2 from, const Arrival& arrival);
    /// Records a spot that the current piece leads to.
    void land(const Arrival& arrival);
    /// Adds a spot to go on from, without a route to it.
    void seed(const Stance& stance);
    /// The moves that follow begin there.
    void expand(const Stance& stance);
    /// Whether to go on from the end of a move.
    bool admits(const Arrival& arrival) const { return guide == nullptr || guide->arrives(origin, arrival); }
    /// Top-down: records a step off the art.
    void leaveArt(Vec2 from, const Arrival& arrival);
    /// In `standard`: records a step off a ledge.
    void leaveLedge(Vec2 from, const Arrival& arrival);
    /// Whether the stick takes the character farther from every solid and target, which can gain nothing.
    bool steersAway(Vec2 feet, int stick) const {
        return (stick < 0 && feet.x < field_.min.x) || (stick > 0 && feet.x > field_.max.x);
    }
    /// Whether it is higher than every solid and target, so that a further jump can gain nothing but distance.
    bool isAboveAll(Vec2 feet) const { return feet.y < field_.min.y - mover.actor().body.size().y; }
    bool hasAllTargets() const { return reachedCount_ == targets.size(); }
    /// Throws `Cancelled`. For long work that takes no steps from the budget.
    void stopIfCancelled() const { progress_.advance(0); }

    std::uint64_t steps() const { return steps_; }
    /// How finely positions are told apart.
    Vec2 pitch() const { return pitch_; }
    /// The middle of the body.
    Vec2 middleAt(Vec2 feet) const { return {feet.x, feet.y - mover.actor().body.size().y / 2}; }
    Reach::Way wayTo(Vec2 feet, Routes::Index route) const {
        return {mover.solids().toMap(feet), routes.inputsOf(route), mover.map()};
    }
    /// The start, and the stance after each step of a route.
    std::vector<Stance> replay(Routes::Index route) const;

    const Mover& mover;
    const Stance start;
    const ReachQuery& query;
    Guide* guide = nullptr;
    /// Further stances to search from. With any, a route does not say where it begins.
    std::vector<Stance> otherStarts;
    /// Where the move that is being tried began.
    Stance origin;
    /// The steps that each finer flood may take, unless the level is large.
    std::uint64_t fineSteps = 1'000'000;
    Routes routes;
    GroundGraph graph;
    Coverage coverage;
    /// Nothing in the top-down modes.
    std::optional<Silhouette> silhouette;
    /// The piece that is being explored, and that moves start from.
    GroundGraph::Piece* piece = nullptr;

    /// For each of the query's targets.
    std::vector<std::optional<Visit>> targets;
    bool goalReached = false;
    /// The maps that it has gone into.
    std::set<std::size_t> entered;
    /// Steps past the bottom of the level, by their column of strides. Top-down, steps out of the bounds, by their
    /// cell.
    Visits exits;
    /// Steps from the inside of the silhouette to its outside, by cell and speed. Only kept for a start inside it.
    Visits crossings;
    /// Top-down steps off the art, by their cell.
    Visits stepsOffArt;
    /// In `standard`, steps off a ledge, by their cell and direction.
    Visits ledges;

private:
    static constexpr std::uint64_t stepsBetweenReports = 1 << 14;

    /// Also throws `Exhausted` if the record has grown too large.
    void report();
    void keepCheapest(Visits& visits, Cell place, int variant, Vec2 from, const Arrival& arrival) const;
    void noteOpenings(Vec2 from, const Arrival& arrival, bool hasLeft);

    Progress& progress_;
    Reporting reporting_;
    Vec2 pitch_;
    /// The feet at which the body can touch a solid, a target or a goal, with a margin.
    Rect field_;
    bool startsInside_ = false;
    std::size_t reachedCount_ = 0;
    std::uint64_t steps_ = 0;
    std::uint64_t reportedPermille_ = 0;
};

} // namespace tilescope
