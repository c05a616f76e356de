#include "model/reach/standard_search.hpp"

#include "model/reach/disjoint_sets.hpp"
#include "model/reach/fine_timing.hpp"

#include <cassert>

namespace tilescope {
namespace {

using Outlook = Footings::Outlook;

/// How many flights are tuned toward one aim.
constexpr std::size_t flightsToTune = 3;
constexpr int finestFlood = 2;
/// In a large level, a finer flood may take one in this many of all the steps so far.
constexpr std::uint64_t allowanceShare = 12;

} // namespace

StandardSearch::StandardSearch(SearchState& state) : state_(state), aims_(aimsOf(state)) {
    std::vector<Rect> zones;
    std::ranges::transform(aims_, std::back_inserter(zones), &Aim::zone);
    aimIndex_ = RectIndex(zones);
}

void StandardSearch::catchUp(const std::function<bool()>& isEnough) {
    for (; adopted_ < footings_.size(); ++adopted_)
        main_.add(adopted_, state_.routes.costOf(footings_[adopted_].route));
    main_.run(isEnough);
}

void StandardSearch::explore(const std::function<bool()>& isEnough) {
    catchUp(isEnough);
    if (state_.guide != nullptr && !state_.guide->wantsFinerSearch())
        return;
    exhaust(main_, Quest::AllOfTheLevel, tuned_, isEnough);
    for (int fineness = 1; fineness <= finestFlood && !isEnough(); ++fineness) {
        while (floodFinely(fineness, isEnough)) {
            catchUp(isEnough);
            exhaust(main_, Quest::AllOfTheLevel, tuned_, isEnough);
        }
        catchUp(isEnough);
    }
}

bool StandardSearch::isMet(const Aim& aim, const Flood& flood, Quest quest) const {
    switch (aim.kind) {
    case Aim::Kind::Target: return quest == Quest::WayOut || state_.targets[aim.target].has_value();
    case Aim::Kind::Goal: return quest == Quest::AllOfTheLevel && state_.goalReached;
    case Aim::Kind::Aid: return false; // a mark inside it tells
    default:
        return flood.trail().hasStoodOn(aim.zone) || (state_.guide != nullptr && state_.guide->knowsFloor(aim.zone));
    }
}

std::vector<StandardSearch::NearMiss> StandardSearch::nearMissesOf(const Flood& flood, Quest quest) const {
    const Trail& trail = flood.trail();
    const double unit = searchUnit(state_.mover);
    std::vector<NearMiss> misses;
    for (const std::uint32_t index : aimIndex_.meeting(trail.bounds().grown(trail.reach()))) {
        const Aim& aim = aims_[index];
        if (isMet(aim, flood, quest))
            continue;
        NearMiss miss{index};
        for (const Trail::Mark& mark : trail.marksNear(aim.zone)) {
            const auto leftNearby = [&](const Trail::Mark& other) {
                return length(footings_[other.origin].stance.feet - footings_[mark.origin].stance.feet) < unit;
            };
            const bool isUnderFloor = aim.kind == Aim::Kind::Floor && mark.feet.y > aim.zone.max.y;
            if (miss.marks.size() < flightsToTune && !isUnderFloor && std::ranges::none_of(miss.marks, leftNearby))
                miss.marks.push_back(mark);
        }
        if (miss.marks.empty())
            continue;
        miss.gap = gapBetween(aim.zone, Rect::around(miss.marks.front().feet, 0));
        if (miss.gap > 0 || aim.isFloor())
            misses.push_back(std::move(miss));
    }
    std::ranges::stable_sort(misses, {}, &NearMiss::gap);

    std::unordered_set<std::uint64_t> floors;
    std::erase_if(misses, [&](const NearMiss& miss) {
        const Aim& aim = aims_[miss.aim];
        return aim.isFloor() &&
               !floors.insert(packed(CellRange::cellAt(aim.zone.min / Vec2{3 * unit, unit / 2}))).second;
    });
    return misses;
}

void StandardSearch::exhaust(Flood& flood, Quest quest, Tuned& tuned, const std::function<bool()>& isEnough) {
    const auto mayLeave = [&](Footings::Index footing) { return flood.hasLeft(footing); };
    flood.run(isEnough);
    for (bool gained = true; gained && !isEnough();) {
        gained = false;
        for (const NearMiss& miss : nearMissesOf(flood, quest)) {
            const Aim& aim = aims_[miss.aim];
            const auto [earlier, isNew] = tuned.try_emplace(miss.aim, miss.gap);
            if (isEnough() || isMet(aim, flood, quest) || (!isNew && earlier->second <= miss.gap))
                continue;
            earlier->second = miss.gap;
            for (const Trail::Mark& mark : miss.marks) {
                if (const auto attempt = tuneToward(aim, mark, state_, footings_, mayLeave)) {
                    flood.follow(attempt->origin, attempt->presses);
                    flood.run(isEnough);
                    gained = true;
                    break;
                }
            }
        }
    }
}

bool StandardSearch::floodFinely(int fineness, const std::function<bool()>& isEnough) {
    constexpr double takeOffUnits = 3;
    std::vector<Rect> takeOffs;
    for (const NearMiss& miss : nearMissesOf(main_, Quest::AllOfTheLevel))
        for (const Trail::Mark& mark : miss.marks)
            takeOffs.push_back(
                Rect::around(footings_[mark.origin].stance.feet, takeOffUnits * searchUnit(state_.mover)));
    const RectIndex index(takeOffs);
    Flood fine(state_, footings_, fineness, Flood::Spread::OneFlight);
    const auto known = static_cast<Footings::Index>(footings_.size());
    // A way between hazards may end far from any floor, so with those every footing is tried, after the likelier ones.
    constexpr std::uint32_t laterRank = 60;
    const bool triesAll = fineness == 1 && state_.mover.terrain().has(Role::Deadly);
    for (Footings::Index footing = 0; footing < known; ++footing)
        if (const bool isNear = !index.meeting(Rect::around(footings_[footing].stance.feet, 0)).empty();
            isNear || triesAll)
            fine.add(footing, isNear ? 0 : laterRank);
    const std::uint64_t limit = state_.steps() + std::max(state_.fineSteps, state_.steps() / allowanceShare);
    fine.run([&] { return state_.steps() > limit || fine.isFull() || isEnough(); });

    // It always finds some at another speed, on ground that is known.
    for (Footings::Index footing = known; footing < footings_.size(); ++footing)
        if (const Stance& stance = footings_[footing].stance;
            stance.onGround &&
            !main_.trail().hasStoodOn({stance.feet - Vec2{pitch(), 0}, stance.feet + Vec2{pitch(), 0}}))
            return true;
    return false;
}

void StandardSearch::markStart() {
    // The first footing is where it drops to with no input, if it lands at all.
    constexpr int columnsAround = 2;
    if (footings_.size() > 1)
        for (int columns = -columnsAround; columns <= columnsAround; ++columns)
            for (const Footings::Index footing : footings_.beside(1, columns))
                footings_.markLeadsToGoal(footing);
}

void StandardSearch::retry(Footings::Index footing) {
    const auto leadsOn = [&] { return footings_[footing].outlook == Outlook::LeadsToGoal; };
    std::vector<Footings::Index> cameTo;
    for (int fineness = 0; fineness <= finestFlood && !leadsOn(); ++fineness) {
        Flood flood(state_, footings_, fineness, Flood::Spread::Everywhere);
        flood.add(footing, 0);
        const std::uint64_t limit = state_.steps() + state_.fineSteps / 3;
        if (Tuned tuned; fineness == 0)
            exhaust(flood, Quest::WayOut, tuned, leadsOn);
        else
            flood.run([&] { return leadsOn() || state_.steps() > limit; });
        std::ranges::copy(flood.visited(), std::back_inserter(cameTo));
    }
    catchUp([] { return false; });
    if (!leadsOn())
        for (const Footings::Index dead : cameTo)
            footings_.markDeadEnd(dead);
}

void StandardSearch::findDeadEnds() {
    markStart();
    for (Footings::Index footing = 0; footing < footings_.size(); ++footing)
        if (footings_[footing].outlook == Outlook::Unknown && canStop(state_.mover, footings_[footing].stance))
            retry(footing);
}

void StandardSearch::fillGraph() {
    const auto isDead = [&](Footings::Index footing) { return footings_[footing].outlook == Outlook::DeadEnd; };
    DisjointSets deadEnds(footings_.size());
    std::vector<Footings::Index> onGround;
    for (Footings::Index footing = 0; footing < footings_.size(); ++footing) {
        for (const Footings::Index source : footings_[footing].sources)
            if (isDead(footing) && isDead(source))
                deadEnds.join(footing, source);
        if (footings_[footing].stance.onGround)
            onGround.push_back(footing);
    }
    // The cheapest footing of a dead end is the one at which it is entered.
    std::ranges::stable_sort(onGround, {},
                             [&](Footings::Index footing) { return state_.routes.costOf(footings_[footing].route); });
    GroundGraph& graph = state_.graph;
    assert(graph.spots.empty());
    std::map<std::uint32_t, GroundGraph::Index> pieces;
    for (const Footings::Index index : onGround) {
        const Footings::Footing& footing = footings_[index];
        GroundGraph::Spot spot{footing.stance.feet, footing.route};
        if (isDead(index) && canStop(state_.mover, footing.stance)) {
            const auto [piece, isNew] = pieces.try_emplace(deadEnds.firstOf(index), graph.pieces.size());
            if (isNew)
                graph.pieces.push_back(
                    {.entry = static_cast<GroundGraph::Index>(graph.spots.size()), .isDeadEnd = true});
            spot.piece = piece->second;
        }
        graph.spots.push_back(spot);
    }
}

std::vector<Reach::Snag> StandardSearch::snags() {
    SnagList snags(state_);
    for (Footings::Index index = 0; index < footings_.size(); ++index) {
        const Footings::Footing& footing = footings_[index];
        if (!footing.stance.onGround || footing.stance.moves.climbing || !GroundGrain::isAtEdge(footing.key))
            continue;
        for (const int way : {1, -1}) {
            const Press press = Press::of({way * Press::full, 0});
            if (const Stride stride = state_.mover.step(footing.stance, press.controls());
                stride.wall && stride.to.feet == footing.stance.feet)
                snags.consider({footing.stance.feet, footing.route}, press, *stride.wall, {0, -1});
        }
    }
    return snags.found();
}

} // namespace tilescope
