#include "model/reach/search_state.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/reach/grain.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

// What each of these takes is about 100 to 250 MiB.
constexpr std::size_t mostSpots = 6'000'000;
constexpr std::size_t mostLegs = 16'000'000;
constexpr std::size_t mostBlocks = 300'000;

Vec2 pitchOf(const Mover& mover) {
    constexpr double height = 2;
    if (mover.isStandard()) // footings lie anywhere in their buckets, so two in a row may be farther apart than one is
                            // wide
        return {GroundGrain(mover).pitch() * 4 / 3, height};
    const Motion& motion = mover.motion();
    const double stride = motion.stride() > 0 ? motion.stride() : 1;
    return {stride, isTopDown(motion.mode) ? stride : height};
}

double rasterPitch(const Mover& mover) {
    constexpr double finest = 3;
    return mover.solids().toMap(Vec2{std::max(finest, mover.motion().stride())}).x;
}

/// The targets' boxes, and then the goals'.
std::vector<Rect> boxesOf(const ReachQuery& query) {
    std::vector<Rect> boxes;
    for (const auto* landmarks : {&query.targets, &query.goals})
        for (const Landmark& landmark : *landmarks)
            boxes.push_back(landmark.box);
    return boxes;
}

} // namespace

SearchState::SearchState(const Mover& whom, const Stance& first, const ReachQuery& asked, Progress& progress,
                         Reporting reporting)
    : mover(whom), start(first), query(asked), graph(first.feet, pitchOf(whom)),
      coverage(whom.mapBoxAt({0, 0}), rasterPitch(whom), boxesOf(asked), asked.within), targets(asked.targets.size()),
      progress_(progress), reporting_(reporting), pitch_(pitchOf(whom)), field_(whom.solids().bounds()) {
    if (reporting == Reporting::Progress)
        progress.expect(1000);
    field_.include(mover.terrain().zoneBounds());
    if (const Borders& borders = mover.solids().borders(); !borders.neighbours.empty())
        field_.include(mover.range() == Mover::Range::OwnMap ? mover.solids().toWorld(borders.frame)
                                                             : mover.solids().surroundings());
    field_.include(start.feet);
    for (const Rect& box : boxesOf(query))
        field_.include(mover.solids().toWorld(box));
    field_ = field_.grown(mover.actor().body.size().x + 2 * pitch_.x);
    if (!isTopDown(mover.motion().mode))
        startsInside_ = silhouette.emplace(mover, start.feet).holds(middleAt(start.feet));
}

void SearchState::report() {
    if (graph.spots.size() > mostSpots || routes.size() > mostLegs || coverage.blockCount() > mostBlocks)
        throw Exhausted();
    // The share of the level that has been covered is only a guess at the share of the work.
    const Vec2 level = mover.solids().toMap(mover.solids().bounds()).size();
    const double share = std::max(coverage.area() / (coverage.area() + level.x * level.y / 4),
                                  static_cast<double>(steps_) / static_cast<double>(query.budget));
    const auto permille = std::max(reportedPermille_, static_cast<std::uint64_t>(1000 * share));
    progress_.advance(reporting_ == Reporting::Silent ? 0 : permille - std::exchange(reportedPermille_, permille));
}

Stride SearchState::step(const Stance& from, Press press) {
    countStep();
    Stride stride = mover.step(from, press.controls());
    if (guide != nullptr && mover.terrain().hasDevices()) {
        stride.to.contacts = from.contacts;
        guide->tracks(origin, mover.devicesMet(from.feet, stride), stride.to);
    }
    return stride;
}

StepDeeds SearchState::advance(Stance& stance, Press press) {
    countStep();
    const Vec2 from = stance.feet;
    const StepDeeds deeds = mover.advance(stance, press.controls());
    stance.atDevice = AtDevice::No;
    if (guide != nullptr && mover.wasNearDevice())
        guide->tracks(origin, mover.devicesAlong(from, stance.feet), stance);
    return deeds;
}

void SearchState::expand(const Stance& stance) {
    origin = stance;
    if (guide != nullptr)
        guide->expands(stance);
}

void SearchState::seed(const Stance& stance) {
    if (!graph.spotAt(stance.feet, GroundGraph::Fit::Stride))
        graph.await(graph.put({.feet = stance.feet, .atDevice = stance.atDevice}, GroundGraph::Fit::Stride), 0);
}

void SearchState::keepCheapest(Visits& visits, Cell place, int variant, Vec2 from, const Arrival& arrival) const {
    const auto [entry, isNew] = visits.try_emplace({place.x, place.y, variant});
    if (isNew || arrival.cost < routes.costOf(entry->second.route))
        entry->second = {from, arrival.stance, arrival.route()};
}

void SearchState::leaveArt(Vec2 from, const Arrival& arrival) {
    const Vec2 inBody = arrival.stance.feet - Vec2{0, 1e-3};
    keepCheapest(stepsOffArt, CellRange::cellAt(inBody / mover.solids().cellSize()), 0, from, arrival);
    if (guide != nullptr)
        guide->strays(origin, arrival.stance.feet);
}

void SearchState::leaveLedge(Vec2 from, const Arrival& arrival) {
    keepCheapest(ledges, CellRange::cellAt(from / mover.solids().cellSize()), arrival.stance.feet.x > from.x ? 1 : 0,
                 from, arrival);
}

void SearchState::noteOpenings(Vec2 from, const Arrival& arrival, bool hasLeft) {
    const Vec2 feet = arrival.stance.feet;
    const auto cell = [&] { return CellRange::cellAt(feet / mover.solids().cellSize()); };
    if (!silhouette) {
        if (hasLeft)
            keepCheapest(exits, cell(), 0, from, arrival);
        return;
    }
    if (const double lowest = mover.bottom(); from.y <= lowest && feet.y > lowest)
        keepCheapest(exits, {graph.cellOf(feet).x, 0}, 0, from, arrival);
    // A slow crossing may drop back where a faster one gets out, so several speeds are kept.
    constexpr double speedBand = 50;
    if (startsInside_ && !silhouette->holds(middleAt(feet)) && silhouette->holds(middleAt(from)))
        keepCheapest(crossings, cell(), static_cast<int>(arrival.stance.speedY / speedBand), from, arrival);
}

SearchState::Outcome SearchState::record(Vec2 from, const Arrival& arrival) {
    const Vec2 feet = arrival.stance.feet;
    if (arrival.stance.fate == Fate::Died)
        return {.goesOn = false};
    Outcome outcome;
    if (silhouette && feet.y < field_.min.y - limits::flightAboveMap)
        throw Error(fmt::format("with these settings a jump rises more than {} px above the map, which is too far to "
                                "search; lower jumpSpeed, or raise gravity",
                                limits::flightAboveMap));
    const std::span<const std::uint32_t> touched = coverage.visit(mover.solids().toMap(feet), arrival.route);
    if (guide != nullptr && (!touched.empty() || arrival.stance.isAtDevice()))
        guide->passes(origin, arrival, touched);
    for (const std::uint32_t index : touched) {
        if (index >= targets.size()) {
            goalReached = outcome.isAtGoal = true;
        } else if (!targets[index] || arrival.cost < routes.costOf(targets[index]->route)) {
            reachedCount_ += targets[index] ? 0 : 1;
            targets[index] = {from, arrival.stance, arrival.route()};
        }
    }
    if (arrival.stance.hasEnded())
        admits(arrival);
    if (arrival.stance.fate == Fate::EnteredWarp)
        return {.goesOn = false};
    if (arrival.stance.fate == Fate::EnteredNeighbour) {
        entered.insert(mover.neighbourAt(feet).value());
        return {.goesOn = false, .isAtGoal = true};
    }
    outcome.goesOn = !mover.hasLeftMap(feet);
    noteOpenings(from, arrival, !outcome.goesOn);
    if (guide != nullptr && !outcome.goesOn)
        guide->strays(origin, feet);
    return outcome;
}

bool SearchState::arrive(Vec2 from, const Arrival& arrival) {
    const Outcome outcome = record(from, arrival);
    if (outcome.isAtGoal && piece != nullptr)
        piece->reachesGoal = true;
    return outcome.goesOn;
}

void SearchState::land(const Arrival& arrival) {
    const Vec2 feet = arrival.stance.feet;
    if (guide != nullptr && (mover.standsByATie(arrival.stance) || !admits(arrival)))
        return;
    auto spot = graph.spotAt(feet, GroundGraph::Fit::Stride);
    if (!spot || (!graph.spots[*spot].piece && arrival.cost < routes.costOf(graph.spots[*spot].route))) {
        if (mover.standsByATie(arrival.stance))
            return;
        spot = graph.put({feet, arrival.route(), std::nullopt, arrival.stance.atDevice}, GroundGraph::Fit::Stride);
        graph.await(*spot, arrival.cost);
    }
    const auto other = graph.spots[*spot].piece;
    const GroundGraph::Index exit = other ? graph.pieces[*other].entry : *spot;
    if (piece != nullptr && exit != piece->entry && (piece->exits.empty() || piece->exits.back() != exit))
        piece->exits.push_back(exit);
}

std::vector<Stance> SearchState::replay(Routes::Index route) const {
    stopIfCancelled();
    std::vector<Stance> stances{start};
    for (const Hold& hold : routes.inputsOf(route))
        for (std::size_t step = 0; step < hold.steps; ++step)
            stances.push_back(mover.step(stances.back(), hold.controls).to);
    return stances;
}

} // namespace tilescope
