#include "model/reach/reach.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/text.hpp"
#include "model/inspect/description.hpp"
#include "model/reach/ground_search.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// Turns what the searches recorded into results, in map pixels.
class Harvest {
public:
    explicit Harvest(Expedition& expedition) : expedition_(expedition), mover_(expedition.mover) {}

    Reach::Way wayTo(const Expedition::Best& best) const {
        return {mover_.solids().toMap(best.feet), expedition_.routes.inputsOf(best.route)};
    }

    Reach::Target target(const Landmark& landmark, std::size_t index) const {
        if (const auto& best = expedition_.targets[index])
            return {landmark, wayTo(*best)};
        const Coverage::Miss miss = expedition_.coverage.nearestTo(index);
        return {landmark, std::nullopt, miss.distance, miss.feet};
    }

    std::vector<Reach::Trap> traps() const {
        const GroundGraph& graph = expedition_.graph;
        std::vector<Reach::Trap> traps;
        for (const auto& group : graph.deadEnds({1.5 * expedition_.pitch().x, 1.01 * mover_.solids().cellSize().y})) {
            const GroundGraph::Spot& entry = graph.spots[graph.pieces[*graph.spots[group.front()].piece].entry];
            Reach::Trap& trap = traps.emplace_back(Reach::Trap{wayTo({entry.feet, entry.route})});
            for (const GroundGraph::Index spot : group)
                trap.area.include(mover_.mapBoxAt(graph.spots[spot].feet));
        }
        return traps;
    }

    /// Exits that lie side by side are one opening, which is shown by the best route through it.
    std::vector<Reach::Way> falls(const Walk& walk) const {
        constexpr int widestGap = 2;
        const auto costOf = [&](const Expedition::Best& exit) { return expedition_.routes.costOf(exit.route); };
        std::vector<Expedition::Best> openings;
        std::optional<std::pair<int, int>> last;
        for (const auto& [key, exit] : expedition_.exits) {
            if (!last || last->first != key.first || key.second - last->second > widestGap)
                openings.push_back(exit);
            else if (costOf(exit) < costOf(openings.back()))
                openings.back() = exit;
            last = key;
        }
        std::vector<Reach::Way> ways;
        for (const Expedition::Best& opening : openings)
            if (auto way = fallThrough(walk, wayTo(opening)))
                ways.push_back(std::move(*way));
        return ways;
    }

    std::vector<Rect> ground() const {
        const Vec2 half = mover_.solids().toMap(expedition_.pitch()) / 2.0;
        std::vector<Vec2> places;
        for (const GroundGraph::Spot& spot : expedition_.graph.spots)
            places.push_back(mover_.solids().toMap({spot.feet.x, std::round(spot.feet.y)}));
        std::ranges::sort(places, {}, [](Vec2 feet) { return std::pair(feet.y, feet.x); });
        std::vector<Rect> stretches;
        for (const Vec2 feet : places) {
            const Rect part{{feet.x - half.x, feet.y}, {feet.x + half.x, feet.y}};
            if (stretches.empty() || stretches.back().min.y != feet.y || stretches.back().max.x + half.x < part.min.x)
                stretches.push_back(part);
            stretches.back().include(part);
        }
        return stretches;
    }

private:
    /// Lets go of the controls until the character is off the map. Nothing if it catches hold instead.
    std::optional<Reach::Way> fallThrough(Walk walk, const Reach::Way& way) const {
        Stance stance = mover_.standing(*walk.start);
        walk.inputs = way.inputs;
        for (const Hold& hold : way.inputs)
            for (std::size_t step = 0; step < hold.steps; ++step)
                stance = mover_.step(stance, hold.controls).to;
        for (; !mover_.hasLeftMap(stance.feet); walk.append({})) {
            stance = mover_.step(stance, {}).to;
            if (stance.onGround)
                return std::nullopt;
        }
        return Reach::Way{mover_.solids().toMap(stance.feet), walk.inputs};
    }

    Expedition& expedition_;
    const Mover& mover_;
};

Reach::Region regionOf(std::vector<Rect> parts) {
    RectIndex index(parts);
    return {std::move(parts), std::move(index)};
}

void requireSearchable(const Mover& mover, Vec2 start) {
    const bool topDown = isTopDown(mover.motion().mode);
    if (!topDown && std::min(mover.motion().settings.gravity, mover.motion().settings.fallSpeed) < 1)
        throw Error(
            "with gravity or fallSpeed under 1 a jump hardly comes down; raise them, or choose the mode slide or rpg");
    if (mover.motion().settings.runSpeed > 0 && mover.motion().stride() < 0.01)
        throw Error("runSpeed moves under 0.01 px in a step, which is too fine to search; raise it, or the step");
    const Stance stance = mover.standing(start);
    if (const Solid* solid = mover.heldBy(stance))
        throw Error(fmt::format("the start {} is inside {}, and no input frees the character; start in the open",
                                pointText(start), describe(mover.solids().world().project(), solid->ref).name));
    if (mover.hasLeftMap(stance.feet) ||
        (!topDown && !mover.solids().bounds().grown(limits::stride * 64).contains(stance.feet)))
        throw Error(fmt::format("the start {} is {}; start on the map", pointText(start),
                                topDown ? "outside the tiles" : "over nothing that blocks this character"));
}

} // namespace

Walk Reach::walkOf(const Way& way) const {
    Walk whole = walk;
    whole.inputs = way.inputs;
    return whole;
}

Reach findReach(const Project& project, const ReachQuery& query, Progress& progress) {
    ReachQuery asked = query;
    asked.walk.inputs.clear();
    asked.walk.expect.reset();
    asked.walk.map = project.maps.size() > 1 ? viewOf(Scene::of(project, query.map)).map : std::nullopt;
    const Mover mover(project, query.map, asked.walk);
    if (!asked.walk.size && !asked.walk.character)
        asked.walk.character = mover.actor().name;
    if (!asked.walk.start)
        asked.walk.start = startAmong(landmarksOf(project, query.map), std::nullopt);
    requireSearchable(mover, *asked.walk.start);

    Expedition expedition(mover, asked, progress);
    GroundSearch search(expedition);
    Reach reach{.map = query.map,
                .walk = asked.walk,
                .standIn = mover.isStandIn(),
                .resolution = mover.solids().toMap(expedition.pitch())};
    try {
        search.explore(mover.standing(*asked.walk.start));
        if (query.goalCount == 0 &&
            !expedition.graph.pieces.empty()) // the first piece is the one that the start drops to
            expedition.graph.pieces.front().reachesGoal = true;
        search.findDeadEnds();
    } catch (const Expedition::Exhausted&) {
        reach.partial = true;
    }
    if (expedition.graph.spots.empty() && !reach.partial)
        throw Error(fmt::format("the start {} is over nothing, and however it steers the character falls out of the "
                                "map; start above a floor",
                                pointText(*asked.walk.start)));

    const Harvest harvest(expedition);
    reach.steps = expedition.steps();
    for (std::size_t index = 0; index < query.targets.size(); ++index)
        reach.targets.push_back(harvest.target(query.targets[index], index));
    reach.traps = harvest.traps();
    reach.falls = harvest.falls(asked.walk);
    for (const GroundSearch::Snag& snag : search.snags())
        reach.snags.push_back({harvest.wayTo(snag.place), snag.collider, mover.solids().toMap(Vec2{snag.height}).y});
    reach.space = regionOf(expedition.coverage.swept());
    if (!isTopDown(mover.motion().mode))
        reach.ground = regionOf(harvest.ground());
    return reach;
}

} // namespace tilescope
