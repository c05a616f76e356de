#include "model/reach/expedition.hpp"

namespace tilescope {
namespace {

/// With their routes, these take about 300 MiB.
constexpr std::size_t mostSpots = 6'000'000;

Vec2 pitchOf(const Motion& motion) {
    constexpr double height = 2;
    const double stride = motion.stride() > 0 ? motion.stride() : 1;
    return {stride, isTopDown(motion.mode) ? stride : height};
}

double rasterPitch(const Mover& mover) {
    constexpr double finest = 3;
    return mover.solids().toMap(Vec2{std::max(finest, mover.motion().stride())}).x;
}

} // namespace

Expedition::Expedition(const Mover& whom, const ReachQuery& query, Progress& progress)
    : mover(whom), graph(whom.standing(*query.walk.start).feet, pitchOf(whom.motion())),
      coverage(whom.mapBoxAt({0, 0}), rasterPitch(whom), query.targets, query.within), targets(query.targets.size()),
      query_(query), progress_(progress), pitch_(pitchOf(whom.motion())) {
    progress.expect(1000);
}

Stride Expedition::step(const Stance& from, Press press) {
    constexpr std::uint64_t stepsBetweenReports = 1 << 14;
    if (steps_ >= query_.budget || graph.spots.size() > mostSpots)
        throw Exhausted();
    if (++steps_ % stepsBetweenReports == 0) {
        // The share of the level that has been covered is only a guess at the share of the work.
        const Vec2 level = mover.solids().toMap(mover.solids().bounds()).size();
        const double share = std::max(coverage.area() / (coverage.area() + level.x * level.y / 4),
                                      static_cast<double>(steps_) / static_cast<double>(query_.budget));
        const auto permille = std::max(reportedPermille_, static_cast<std::uint64_t>(1000 * share));
        progress_.advance(permille - std::exchange(reportedPermille_, permille));
    }
    return mover.step(from, press.controls());
}

void Expedition::keepIfBetter(std::optional<Best>& best, const Arrival& arrival) const {
    if (!best || arrival.cost < routes.costOf(best->route))
        best = {arrival.feet, arrival.route()};
}

void Expedition::noteExit(Vec2 from, const Arrival& arrival) {
    const Cell cell = graph.cellOf(arrival.feet);
    std::pair key{0, cell.x};
    if (isTopDown(mover.motion().mode)) {
        const bool sideways = mover.hasLeftMap({arrival.feet.x, from.y});
        const int axis = sideways ? 0 : 1;
        key = {2 * axis + (arrival.feet[axis] > from[axis] ? 1 : 0), cell[1 - axis]};
    }
    if (const auto known = exits.find(key); known == exits.end() || arrival.cost < routes.costOf(known->second.route))
        exits[key] = {arrival.feet, arrival.route()};
}

bool Expedition::arrive(Vec2 from, const Arrival& arrival) {
    for (const std::uint32_t target : coverage.visit(mover.solids().toMap(arrival.feet))) {
        keepIfBetter(targets[target], arrival);
        if (target < query_.goalCount && piece != nullptr)
            piece->reachesGoal = true;
    }
    // A fall is noted as the feet pass the lowest solid, where two holes in a floor are still apart.
    const bool hasLeft = mover.hasLeftMap(arrival.feet);
    const double lowest = mover.solids().bounds().max.y;
    if (isTopDown(mover.motion().mode) ? hasLeft : from.y <= lowest && arrival.feet.y > lowest)
        noteExit(from, arrival);
    return !hasLeft;
}

GroundGraph::Index Expedition::land(const Arrival& arrival) {
    auto spot = graph.spotAt(arrival.feet, GroundGraph::Fit::Stride);
    if (!spot || (!graph.spots[*spot].piece && arrival.cost < routes.costOf(graph.spots[*spot].route))) {
        spot = graph.put({arrival.feet, arrival.route()}, GroundGraph::Fit::Stride);
        graph.await(*spot, arrival.cost);
    }
    const auto other = graph.spots[*spot].piece;
    const GroundGraph::Index exit = other ? graph.pieces[*other].entry : *spot;
    if (piece != nullptr && exit != piece->entry && (piece->exits.empty() || piece->exits.back() != exit))
        piece->exits.push_back(exit);
    return *spot;
}

} // namespace tilescope
