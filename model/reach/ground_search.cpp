#include "model/reach/ground_search.hpp"

namespace tilescope {
namespace {

/// Flights are explored for this many launches at a time, which bounds the memory whatever the length of a floor.
constexpr std::size_t launchesAtOnce = 768;

} // namespace

void GroundSearch::setOut(const Stance& start) {
    if (topDown_ || start.onGround)
        return state_.seed(start);
    state_.expand(start);
    const auto drop = [&](int stick) { return AirSearch::Launch{start, Routes::start, Press::of({stick, 0})}; };
    air_.explore(std::array{drop(0), drop(Press::full), drop(-Press::full)});
}

void GroundSearch::explore() {
    setOut(state_.start);
    for (const Stance& start : state_.otherStarts)
        setOut(start);
    exploreEntries();
}

void GroundSearch::exploreEntries() {
    while (const auto entry = state_.graph.nextEntry())
        explorePiece(*entry);
}

void GroundSearch::findDeadEnds() {
    GroundGraph& graph = state_.graph;
    graph.spreadGoal();
    for (GroundGraph::Index piece = 0; piece < graph.pieces.size(); ++piece)
        if (!graph.pieces[piece].reachesGoal && !graph.pieces[piece].isDeadEnd)
            retry(piece);
}

void GroundSearch::retry(GroundGraph::Index first) {
    GroundGraph& graph = state_.graph;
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
    for (const GroundGraph::Index piece : cameTo)
        graph.pieces[piece].isDeadEnd = true;
}

bool GroundSearch::isAtStart(Vec2 feet) {
    // The first spot is where it drops to with no input. No walk leads back there if that is in a floor or a wall, so
    // the start then goes on to the first spot in the open.
    for (const Vec2 candidate : {state_.graph.spots.front().feet, feet})
        if (!restingPlace_ && state_.mover.solidAt(candidate) == nullptr)
            restingPlace_ = candidate;
    const Vec2 apart = feet - restingPlace_.value_or(feet);
    return std::abs(apart.x) <= 1.5 * state_.pitch().x &&
           std::abs(apart.y) <= state_.mover.motion().climb() + state_.pitch().y;
}

bool GroundSearch::hasUnwalked() {
    if (unwalked_.empty() && std::exchange(keepsToArt_, false))
        unwalked_.swap(offArt_);
    return !unwalked_.empty();
}

void GroundSearch::explorePiece(GroundGraph::Index entry) {
    GroundGraph& graph = state_.graph;
    graph.spots[entry].piece = graph.pieces.size();
    GroundGraph::Piece& piece = graph.pieces.emplace_back(GroundGraph::Piece{.entry = entry});
    state_.piece = &piece;
    keepsToArt_ = topDown_ && standsOnArt(state_.mover, graph.spots[entry].feet);
    for (unwalked_ = {{entry, Fit::Stride}}; hasUnwalked(); unwalked_.pop_front()) {
        const Spot spot = graph.spots[unwalked_.front().first];
        state_.expand(stanceOn(spot));
        piece.reachesGoal = isAtStart(spot.feet) || piece.reachesGoal;
        state_.arrive(spot.feet, {stanceOn(spot), state_.routes.costOf(spot.route), [&] { return spot.route; }});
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
    state_.piece = &piece;
    state_.origin = stanceOn(state_.graph.spots[piece.entry]);
    std::vector<AirSearch::Launch> batch;
    for (const auto& [from, press] : piece.launches) {
        const Spot& spot = state_.graph.spots[from];
        batch.push_back({stanceOn(spot), spot.route, press});
        if (batch.size() == launchesAtOnce)
            air_.explore(std::exchange(batch, {}));
    }
    air_.explore(batch);
    std::ranges::sort(piece.exits);
    piece.exits = std::vector(piece.exits.begin(), std::ranges::unique(piece.exits).begin());
}

bool GroundSearch::stepTo(const Spot& spot, Press press, const Stance& to, Fit fit) {
    const Vec2 feet = to.feet;
    GroundGraph& graph = state_.graph;
    const auto known = graph.spotAt(feet, fit);
    // A step at a device has its conditions, so it is no part of a piece.
    const bool meetsDevice = to.contacts != 0 || spot.atDevice != AtDevice::No;
    if (known && graph.spots[*known].piece == spot.piece && !to.hasEnded() && !meetsDevice)
        return false;
    const Routes::Maker route = [&] { return state_.routes.add(spot.route, press); };
    const SearchState::Arrival arrival{{feet, 0, !topDown_, to.fate, {}, to.contacts, to.atDevice, to.warp},
                                       state_.routes.costAfter(spot.route, press),
                                       route};
    const bool leavesArt = keepsToArt_ && !to.hasEnded() && !standsOnArt(state_.mover, feet);
    if (leavesArt)
        state_.leaveArt(spot.feet, arrival);
    if (!state_.arrive(spot.feet, arrival) || state_.mover.standsByATie(arrival.stance))
        return false;
    const auto leadsBack = [&] {
        const Stance back = state_.step({feet, 0, true}, Press::of({-press.x, 0})).to;
        return back.onGround && !back.hasEnded() && back.feet.x != feet.x &&
               std::abs(back.feet.y - spot.feet.y) <= state_.mover.motion().settings.groundSnap + state_.pitch().y;
    };
    if (meetsDevice || (known && graph.spots[*known].piece) || (!topDown_ && !leadsBack())) {
        state_.land(arrival);
        return false;
    }
    if (state_.guide != nullptr && !state_.mover.neighbourAt(feet))
        state_.guide->joins(arrival.stance, state_.origin);
    if (!state_.admits(arrival))
        return false;
    (leavesArt ? offArt_ : unwalked_).emplace_back(graph.put({feet, route(), spot.piece}, fit), fit);
    return true;
}

void GroundSearch::walkAlong(GroundGraph::Index from, int way) {
    const Spot spot = state_.graph.spots[from];
    const Press whole = Press::of({way * Press::full, 0});
    const Stride stride = state_.step(stanceOn(spot), whole);
    if (!stride.to.onGround)
        state_.piece->launches.emplace_back(from, whole);
    else if (!stride.wall)
        stepTo(spot, whole, stride.to, Fit::Stride);
    else
        snags_.consider(spot, whole, *stride.wall, {0, -1});

    // Part strides: up to the last pixel before a wall or a drop, and into a hole that a whole one would pass over.
    bool wantsEdge = !stride.to.onGround || stride.wall || stride.to.hasEnded();
    bool wantsHole = stride.to.onGround;
    for (int push = Press::full - 1; push > 0 && (wantsEdge || wantsHole); --push) {
        const Press press = Press::of({way * push, 0});
        const Stride part = state_.step(stanceOn(spot), press);
        if (part.wall || part.to.hasEnded())
            continue;
        if (part.to.onGround && wantsEdge && !state_.mover.standsByATie(part.to)) {
            wantsEdge = false;
            stepTo(spot, press, part.to, Fit::Edge);
        } else if (!part.to.onGround && std::exchange(wantsHole, false)) {
            state_.piece->launches.emplace_back(from, press);
        }
    }
}

void GroundSearch::roam(const Spot& spot, Fit fit) {
    const bool isInTheOpen = state_.mover.isInTheOpen(spot.feet);
    for (const Cell way :
         {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}, Cell{1, 1}, Cell{1, -1}, Cell{-1, 1}, Cell{-1, -1}}) {
        const Press whole = Press::of(way * Press::full);
        // Most steps lead over open ground to a spot that the piece has, so they need not be taken.
        if (isInTheOpen && spot.atDevice == AtDevice::No &&
            state_.graph.pieceAt(spot.feet + topDownMove(whole.controls(), state_.mover.motion())) == spot.piece) {
            state_.countStep();
            continue;
        }
        const Stride stride = state_.step(stanceOn(spot), whole);
        if (stride.to.feet != spot.feet)
            stepTo(spot, whole, stride.to, Fit::Stride);
        if ((!stride.wall && stride.to.fate != Fate::Died) || (way.x != 0 && way.y != 0))
            continue;
        slipPastWall(spot, way);
        for (int push = Press::full - 1; push > 0; --push) {
            if (const Stride part = state_.step(stanceOn(spot), Press::of(way * push));
                !part.wall && part.to.fate != Fate::Died) {
                stepTo(spot, Press::of(way * push), part.to, Fit::Edge);
                break;
            }
        }
        if (fit == Fit::Edge && stride.wall && stride.to.feet == spot.feet)
            for (const Vec2 up : {Vec2{way.y, way.x}, -Vec2{way.y, way.x}})
                snags_.consider(spot, whole, *stride.wall, up);
    }
}

void GroundSearch::slipPastWall(const Spot& spot, Cell way) {
    for (const Cell side : {Cell{way.y, way.x}, -Cell{way.y, way.x}}) {
        for (int push = 1; push < Press::full; ++push) {
            const Press press = Press::of(way * Press::full + side * push);
            if (const Stride stride = state_.step(stanceOn(spot), press); !stride.wall && !stride.to.hasEnded()) {
                if (!stepTo(spot, press, stride.to, Fit::Edge))
                    enterPassage(spot, press, stride.to, way);
                break;
            }
        }
    }
}

void GroundSearch::enterPassage(const Spot& spot, Press slip, Stance stance, Cell way) {
    constexpr std::uint32_t mostSteps = 2; // which take it out of any square of the search's grid
    const Press whole = Press::of(way * Press::full);
    for (std::uint32_t steps = 0; steps < mostSteps && !state_.mover.hasLeftMap(stance.feet); ++steps) {
        const Stride stride = state_.step(stance, whole);
        if (stride.wall || stride.to.hasEnded())
            return;
        if (!state_.graph.spotAt(stride.to.feet, Fit::Stride)) {
            const Routes::Index slipped = state_.routes.add(spot.route, slip);
            const Routes::Index route = steps > 0 ? state_.routes.add(slipped, whole, steps) : slipped;
            stepTo({stance.feet, route, spot.piece, spot.atDevice}, whole, stride.to, Fit::Stride);
            return;
        }
        stance = stride.to;
    }
}

} // namespace tilescope
