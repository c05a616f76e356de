#include "model/reach/ground_search.hpp"

namespace tilescope {
namespace {

/// Flights are explored for this many launches at a time, which bounds the memory whatever the length of a floor.
constexpr std::size_t launchesAtOnce = 768;

} // namespace

void GroundSearch::explore(const Stance& start) {
    const std::function<Routes::Index()> nothing = [] { return Routes::start; };
    if (topDown_) {
        expedition_.arrive(start.feet, {start.feet, 0, nothing});
        expedition_.land({start.feet, 0, nothing});
    } else {
        const auto drop = [&](int stick) { return AirSearch::Launch{start, Routes::start, Press::of({stick, 0})}; };
        air_.explore(std::array{drop(0), drop(Press::full), drop(-Press::full)});
    }
    exploreEntries();
}

void GroundSearch::exploreEntries() {
    while (const auto entry = expedition_.graph.nextEntry())
        explorePiece(*entry);
}

void GroundSearch::findDeadEnds() {
    GroundGraph& graph = expedition_.graph;
    graph.spreadGoal();
    if (std::ranges::none_of(graph.pieces, &GroundGraph::Piece::reachesGoal))
        for (GroundGraph::Piece& piece : graph.pieces)
            piece.isDeadEnd = true;
    for (GroundGraph::Index piece = 0; piece < graph.pieces.size(); ++piece)
        if (!graph.pieces[piece].reachesGoal && !graph.pieces[piece].isDeadEnd)
            retry(piece);
}

void GroundSearch::retry(GroundGraph::Index first) {
    GroundGraph& graph = expedition_.graph;
    air_.forget();
    std::vector<GroundGraph::Index> cameTo{first};
    std::set<GroundGraph::Index> known{first};
    for (std::size_t next = 0; next < cameTo.size(); ++next) {
        GroundGraph::Piece& piece = graph.pieces[cameTo[next]];
        launchFrom(piece);
        exploreEntries();
        bool leadsOn = piece.reachesGoal;
        for (const GroundGraph::Index exit : piece.exits) {
            const GroundGraph::Index other = *graph.spots[exit].piece;
            leadsOn = leadsOn || graph.pieces[other].reachesGoal;
            if (!graph.pieces[other].isDeadEnd && known.insert(other).second)
                cameTo.push_back(other);
        }
        if (leadsOn)
            return graph.spreadGoal();
    }
    air_.ruleOut();
    for (const GroundGraph::Index piece : cameTo)
        graph.pieces[piece].isDeadEnd = true;
}

void GroundSearch::explorePiece(GroundGraph::Index entry) {
    GroundGraph& graph = expedition_.graph;
    graph.spots[entry].piece = graph.pieces.size();
    GroundGraph::Piece& piece = graph.pieces.emplace_back(GroundGraph::Piece{.entry = entry});
    expedition_.piece = &piece;
    for (unwalked_ = {{entry, Fit::Stride}}; !unwalked_.empty(); unwalked_.pop_front()) {
        const Spot spot = graph.spots[unwalked_.front().first];
        expedition_.arrive(spot.feet, {spot.feet, expedition_.routes.costOf(spot.route), [&] { return spot.route; }});
        if (topDown_) {
            roam(spot, unwalked_.front().second);
            continue;
        }
        walkAlong(unwalked_.front().first, 1);
        walkAlong(unwalked_.front().first, -1);
        for (const int stick : {Press::full, -Press::full, 0})
            piece.launches.emplace_back(unwalked_.front().first, Press::of({stick, 0}, true));
    }
    launchFrom(piece);
}

void GroundSearch::launchFrom(GroundGraph::Piece& piece) {
    expedition_.piece = &piece;
    std::vector<AirSearch::Launch> batch;
    for (const auto& [from, press] : piece.launches) {
        const Spot& spot = expedition_.graph.spots[from];
        batch.push_back({stanceOn(spot), spot.route, press});
        if (batch.size() == launchesAtOnce)
            air_.explore(std::exchange(batch, {}));
    }
    air_.explore(batch);
    std::ranges::sort(piece.exits);
    piece.exits = std::vector(piece.exits.begin(), std::ranges::unique(piece.exits).begin());
}

void GroundSearch::stepTo(const Spot& spot, Press press, Vec2 feet, Fit fit) {
    GroundGraph& graph = expedition_.graph;
    const auto known = graph.spotAt(feet, fit);
    if (known && graph.spots[*known].piece == spot.piece)
        return;
    const std::function<Routes::Index()> route = [&] { return expedition_.routes.add(spot.route, press); };
    const Expedition::Arrival arrival{feet, expedition_.routes.costAfter(spot.route, press), route};
    if (!expedition_.arrive(spot.feet, arrival))
        return;
    const auto leadsBack = [&] {
        const Stance back = expedition_.step({feet, 0, true}, Press::of({-press.x, 0})).to;
        return back.onGround && back.feet.x != feet.x &&
               std::abs(back.feet.y - spot.feet.y) <=
                   expedition_.mover.motion().settings.groundSnap + expedition_.pitch().y;
    };
    if ((known && graph.spots[*known].piece) || (!topDown_ && !leadsBack()))
        expedition_.land(arrival);
    else
        unwalked_.emplace_back(graph.put({feet, route(), spot.piece}, fit), fit);
}

void GroundSearch::walkAlong(GroundGraph::Index from, int way) {
    const Spot spot = expedition_.graph.spots[from];
    const auto hasRoomBehind = [&] { // else it only clings to a lip of the wall
        const Stride back = expedition_.step(stanceOn(spot), Press::of({-way * Press::full, 0}));
        return back.to.onGround && !back.wall;
    };
    const Press whole = Press::of({way * Press::full, 0});
    const Stride stride = expedition_.step(stanceOn(spot), whole);
    if (!stride.to.onGround)
        expedition_.piece->launches.emplace_back(from, whole);
    else if (!stride.wall)
        stepTo(spot, whole, stride.to.feet, Fit::Stride);
    else if (hasRoomBehind())
        noteSnag(spot, whole, *stride.wall, {0, -1});

    // Part strides: up to the last pixel before a wall or a drop, and into a hole that a whole one would pass over.
    bool wantsEdge = !stride.to.onGround || stride.wall;
    bool wantsHole = stride.to.onGround;
    for (int push = Press::full - 1; push > 0 && (wantsEdge || wantsHole); --push) {
        const Press press = Press::of({way * push, 0});
        const Stride part = expedition_.step(stanceOn(spot), press);
        if (!part.wall && part.to.onGround && std::exchange(wantsEdge, false))
            stepTo(spot, press, part.to.feet, Fit::Edge);
        else if (!part.wall && !part.to.onGround && std::exchange(wantsHole, false))
            expedition_.piece->launches.emplace_back(from, press);
    }
}

void GroundSearch::roam(const Spot& spot, Fit fit) {
    for (const Cell way :
         {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}, Cell{1, 1}, Cell{1, -1}, Cell{-1, 1}, Cell{-1, -1}}) {
        const Press whole = Press::of(way * Press::full);
        const Stride stride = expedition_.step(stanceOn(spot), whole);
        if (stride.to.feet != spot.feet)
            stepTo(spot, whole, stride.to.feet, Fit::Stride);
        if (!stride.wall || (way.x != 0 && way.y != 0))
            continue;
        slipPastWall(spot, way);
        for (int push = Press::full - 1; push > 0; --push) {
            if (const Stride part = expedition_.step(stanceOn(spot), Press::of(way * push)); !part.wall) {
                stepTo(spot, Press::of(way * push), part.to.feet, Fit::Edge);
                break;
            }
        }
        const double hair = expedition_.pitch().x / Press::full;
        for (const Vec2 up : {Vec2{way.y, way.x}, -Vec2{way.y, way.x}})
            if (fit == Fit::Edge && stride.to.feet == spot.feet &&
                expedition_.mover.solidAt(spot.feet - up * hair) != nullptr)
                noteSnag(spot, whole, *stride.wall, up);
    }
}

void GroundSearch::slipPastWall(const Spot& spot, Cell way) {
    for (const Cell side : {Cell{way.y, way.x}, -Cell{way.y, way.x}}) {
        for (int push = 1; push < Press::full; ++push) {
            const Press press = Press::of(way * Press::full + side * push);
            if (const Stride stride = expedition_.step(stanceOn(spot), press); !stride.wall) {
                stepTo(spot, press, stride.to.feet, Fit::Edge);
                break;
            }
        }
    }
}

void GroundSearch::noteSnag(const Spot& spot, Press press, const Refusal& refusal, Vec2 up) {
    const Mover& mover = expedition_.mover;
    const Vec2 way = press.controls().stick;
    const Vec2 halfCell = mover.solids().cellSize() / 2.0;
    const double tallest = std::abs(dot(halfCell, up)) * 0.99;
    const Vec2 tried = spot.feet + way * mover.motion().stride();
    // Measured farther on too, since a steep slope or a round body makes a wall seem low at first.
    const auto atFirst = mover.clearance(tried, up, tallest);
    const Vec2 farther = tried + way * std::max(halfCell.x, mover.actor().body.size().x / 2);
    if (!atFirst || mover.solidAt(farther + up * tallest) != nullptr)
        return;
    const Cell cell = floored(spot.feet / mover.solids().cellSize());
    const bool isTile = std::holds_alternative<TileRef>(refusal.solid->ref.owner);
    if (snagged_.emplace(refusal.solid, isTile ? 0 : packed(cell)).second)
        snags_.push_back({{spot.feet, expedition_.routes.add(spot.route, press)},
                          refusal.solid->ref,
                          std::max(*atFirst, mover.clearance(farther, up, tallest).value_or(0))});
}

} // namespace tilescope
