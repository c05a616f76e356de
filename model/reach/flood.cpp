#include "model/reach/flood.hpp"

#include <cassert>

namespace tilescope {
namespace {

/// These take about 200 and 250 MiB.
constexpr std::size_t mostWaitingNodes = 2'000'000;
constexpr std::size_t mostTriedBytes = std::size_t{256} << 20;
/// A flight that has found something new goes on through this many known buckets, lest it stop just short of the rim.
constexpr int flightPatience = 1;

Press pressing(int x, int y = 0) {
    return Press::of(Cell{x, y} * Press::full);
}
Press jumping(int x, int y = 0) {
    return Press::of(Cell{x, y} * Press::full, true);
}
Press dashing(int x) {
    Press press = pressing(x);
    press.dash = true;
    return press;
}

} // namespace

Flood::Flood(SearchState& state, Footings& footings, int fineness, Spread spread)
    : state_(state), footings_(footings), grain_(state.mover, fineness), spread_(spread),
      trail_(searchUnit(state.mover)) {}

void Flood::add(Footings::Index footing, std::uint32_t rank) {
    const auto [entry, isNew] = ranks_.try_emplace(footing, rank + 1);
    if (!isNew && entry->second <= rank + 1)
        return;
    entry->second = rank + 1;
    waiting_[rank].footings.push_back(footing);
}

bool Flood::hasLeft(Footings::Index footing) const {
    const auto entry = ranks_.find(footing);
    return entry != ranks_.end() && entry->second == 0;
}

bool Flood::isFull() const {
    return waitingNodes_ > mostWaitingNodes || tried_.bytes() > mostTriedBytes;
}

void Flood::run(const std::function<bool()>& isEnough) {
    while (!waiting_.empty() && !isEnough()) {
        if (isFull())
            throw SearchState::Exhausted();
        auto& [rank, batch] = *waiting_.begin();
        if (!batch.footings.empty()) {
            const Footings::Index footing = batch.footings.back();
            batch.footings.pop_back();
            if (std::exchange(ranks_[footing], 0) != 0)
                leaveFooting(footing, rank);
        } else if (!batch.nodes.empty()) {
            const Node node = batch.nodes.back();
            batch.nodes.pop_back();
            --waitingNodes_;
            branch(node);
        } else {
            waiting_.erase(waiting_.begin());
        }
    }
}

Routes::Index Flood::routeTo(const Node& node) const {
    Routes::Index route = node.before;
    for (const Stint& stint : {node.opening, node.rest})
        if (stint.steps > 0)
            route = state_.routes.add(route, stint.press, stint.steps);
    return route;
}

Flood::Node Flood::settled(const Node& node) const {
    Node made = node;
    made.before = routeTo(node);
    made.opening = {node.lastPress()};
    made.rest = {};
    return made;
}

Flood::Node Flood::nodeOn(Footings::Index index, std::uint32_t rank) {
    const Footings::Footing& footing = footings_.fix(index);
    state_.origin = footing.stance;
    return {.stance = footing.stance,
            .origin = index,
            .before = footing.route,
            .opening = {state_.routes.lastPressOf(footing.route)},
            .cost = state_.routes.costOf(footing.route),
            .rank = rank};
}

void Flood::leaveFooting(Footings::Index index, std::uint32_t rank) {
    const Node from = nodeOn(index, rank);
    const Footings::Footing& footing = footings_[index];
    const Stance& stance = footing.stance;
    state_.expand(stance);
    visited_.push_back(index);
    if (stance.onGround)
        trail_.stand(stance.feet);
    if (!isFooting(stance)) {
        for (const int x : {0, 1, -1}) {
            fly(from, pressing(x), Merging::Never);
            if (stance.moves.canCutJump && stance.moves.heldJump)
                fly(from, jumping(x), Merging::Never);
        }
        return;
    }

    for (const int way : {1, -1}) {
        fly(from, pressing(way), Merging::Never);
        if (!stance.moves.climbing && (!footings_.grain().hasInertia() || stance.moves.speedX * way >= 0))
            edgeAlong(from, way);
    }
    if (footings_.grain().hasInertia() && stance.moves.speedX != 0)
        fly(from, {}, Merging::Never);
    for (const int y : {-1, 1})
        if (mover_.isIn(Role::Ladder, stance.feet) || mover_.isIn(Role::Ladder, stance.feet + Vec2{0, 1}))
            fly(from, pressing(0, y), Merging::Never);
    for (const int x : {1, -1, 0}) {
        // With inertia, the jumps that matter most are those from rest, and those straight on at full speed.
        const double speed = footings_.grain().hasInertia() && !stance.moves.climbing ? stance.moves.speedX : 0;
        const bool isExtreme =
            speed == 0 || speed * x >= moves_.settings.runSpeed || GroundGrain::isAtEdge(footing.key);
        fly(from, jumping(x), isExtreme ? Merging::Never : Merging::Soon);
    }
    if (moves_.settings.dropThrough && stance.onGround && mover_.terrain().has(Role::OneWay))
        fly(from, jumping(0, 1), Merging::Soon);
    for (const int way : {1, -1})
        if (moves_.canDash() && !stance.moves.climbing)
            fly(from, dashing(way), Merging::Soon);
}

void Flood::edgeAlong(const Node& from, int way) {
    const auto keepsGround = [&](int push) {
        Stance stance = from.stance;
        state_.advance(stance, Press::of({way * push, 0}));
        return stance.onGround && !stance.hasEnded();
    };
    const bool staysOnWholeStride = keepsGround(Press::full);
    for (int push = Press::full - 1; push > 0; --push)
        if (keepsGround(push) != staysOnWholeStride)
            return fly(from, Press::of({way * push, 0}), Merging::Never, GroundGrain::Fit::Edge);
}

void Flood::slipPastCeiling(const Node& below) {
    for (const int way : {-1, 1}) {
        for (int push = 1; push < Press::full; ++push) {
            const Press press = Press::of({way * push, 0}, below.lastPress().jump);
            if (Stance stance = below.stance; !state_.advance(stance, press).hitCeiling) {
                fly(settled(below), press, Merging::Soon);
                break;
            }
        }
    }
}

void Flood::branch(const Node& node) {
    state_.origin = footings_[node.origin].stance;
    const std::size_t routesBefore = state_.routes.size();
    const Node from = settled(node);
    const auto made = [&] { return std::pair(state_.routes.size(), waitingNodes_); };
    const auto madeBefore = made();
    tryEachMove(from);
    if (made() == madeBefore) // as most find nothing new, and so nothing needs their routes
        state_.routes.truncate(routesBefore);
}

void Flood::tryEachMove(const Node& node) {
    const MoveState& state = node.stance.moves;
    const Press last = node.lastPress();
    const int steered = last.x / Press::full;
    const bool holdsJump = heldOn(last, node.stance).jump;
    for (const int x : {0, 1, -1})
        if ((x != steered || last.y != 0) && !state_.steersAway(node.stance.feet, x))
            fly(node, holdsJump ? jumping(x) : pressing(x), Merging::Soon);
    if (holdsJump)
        fly(node, pressing(steered), Merging::Soon);
    if (node.beside.ladder)
        fly(node, pressing(0, -1), Merging::Soon);
    for (const int way : {1, -1})
        if (moves_.canDash() && !state.dashUsed && !state.heldDash)
            fly(node, dashing(way), Merging::Soon);
    if (state.heldJump || state_.isAboveAll(node.stance.feet)) // or it would climb the rules' walls for ever
        return;
    if (state.groundJumpSteps > 0) {
        fly(node, jumping(steered), Merging::Never);
    } else if (node.beside.wall && moves_.canWallJump()) {
        for (const int x : {1, -1})
            fly(node, jumping(x), Merging::Soon);
    } else if (state.airJumpsUsed < moves_.settings.airJumps) {
        fly(node, jumping(steered), Merging::Soon);
    }
}

Press Flood::heldOn(Press press, const Stance& stance) const {
    const bool dropped = press.jump && press.y > 0;
    return Press::of({press.x / Press::full * Press::full, dropped ? 0 : press.y},
                     press.jump && stance.moves.canCutJump && moves_.settings.jumpCut < 1);
}

std::optional<StepDeeds> Flood::advance(Node& node, Press press) {
    const std::uint32_t cost = Routes::stepCost(node.lastPress(), press);
    if (node.rest.steps > 0 && press != node.rest.press)
        node = settled(node);
    Stint& stint =
        node.opening.steps == 0 || (node.rest.steps == 0 && press == node.opening.press) ? node.opening : node.rest;
    stint = {press, stint.steps + 1};
    node.cost += cost;
    node.rank += cost;

    const Vec2 from = node.stance.feet;
    const StepDeeds deeds = state_.advance(node.stance, press);
    const Routes::Maker route = [this, &node] { return routeTo(node); };
    const SearchState::Outcome outcome = state_.record(from, {node.stance, node.cost, route});
    if (outcome.isAtGoal)
        footings_.markLeadsToGoal(node.origin);
    if (!outcome.goesOn)
        return std::nullopt;
    node.beside = {deeds.hitWall, mover_.isIn(Role::Ladder, node.stance.feet)};
    return deeds;
}

void Flood::land(const Node& node, const GroundGrain::Key& key) {
    const Routes::Maker route = [this, &node] { return routeTo(node); };
    const SearchState::Arrival arrival{node.stance, node.cost, route};
    if (!state_.admits(arrival)) {
        if (node.stance.onGround) // so that it is no aim
            trail_.stand(node.stance.feet);
        return;
    }
    const Footings::Index footing = footings_.land(node.origin, arrival, key);
    if (spread_ == Spread::Everywhere && footings_[footing].outlook != Footings::Outlook::DeadEnd)
        add(footing, node.rank);
}

void Flood::keep(const Node& node) {
    if (trail_.isNew(node.stance.feet))
        trail_.mark({node.stance.feet, node.origin, routeTo(node)});
    if (state_.steersAway(node.stance.feet, node.lastPress().x))
        return;
    waiting_[node.rank].nodes.push_back(node);
    ++waitingNodes_;
}

void Flood::fly(const Node& from, Press press, Merging merging, GroundGrain::Fit fit) {
    assert(from.opening.steps == 0 && from.rest.steps == 0);
    constexpr int mostSteps = 20'000; // a setting near 0 makes a move all but endless
    const bool isRun = isFooting(from.stance) && !press.jump && !press.dash;
    bool hasFlown = !isFooting(from.stance);
    FlightSet::Key lastKey = grain_.keyOf(from.stance, from.beside);
    bool hasSprung = false;
    int patience = isFooting(from.stance) ? flightPatience : 0;
    Node node = from;
    for (int step = 0; step < mostSteps; ++step, press = heldOn(press, node.stance)) {
        const Node before = node;
        const auto deeds = advance(node, press);
        if (!deeds || node.stance == before.stance)
            return;
        if (isFooting(node.stance)) {
            const auto key = footings_.grain().keyOf(node.stance, deeds->hitWall ? GroundGrain::Fit::Edge : fit);
            const bool isElsewhere = key != footings_[node.origin].key;
            if (isElsewhere || hasFlown)
                land(node, key);
            // A run-up goes on to its top speed, since known footings on its way may have come with less.
            const bool speedsUp =
                footings_.grain().hasInertia() && node.stance.moves.speedX != before.stance.moves.speedX;
            if (hasFlown || (isElsewhere && !(isRun && speedsUp && fit == GroundGrain::Fit::Stride)))
                return;
            continue;
        }
        if (node.stance.onGround || node.stance.moves.climbing || node.stance.moves.dashSteps > 0)
            continue; // it cannot choose anything yet
        if (!std::exchange(hasFlown, true) && isRun && before.stance.onGround)
            state_.leaveLedge(before.stance.feet, {node.stance, node.cost, [this, &node] { return routeTo(node); }});
        fit = GroundGrain::Fit::Stride;
        if (merging == Merging::Never && deeds->hitCeiling && press.x == 0)
            slipPastCeiling(before);
        if (deeds->sprang && std::exchange(hasSprung, true)) // or it might bounce for ever
            merging = Merging::Soon;

        const FlightSet::Key key = grain_.keyOf(node.stance, node.beside);
        if (std::exchange(lastKey, key) == key)
            continue;
        if (tried_.insert(key)) {
            keep(node);
            patience = flightPatience;
        } else if (merging == Merging::Soon && patience-- == 0) {
            return;
        }
    }
}

void Flood::follow(Footings::Index origin, std::span<const Press> presses) {
    Node node = nodeOn(origin, state_.routes.costOf(footings_[origin].route));
    for (const Press press : presses) {
        if (!advance(node, press))
            return;
        if (isFooting(node.stance))
            land(node, footings_.grain().keyOf(node.stance, GroundGrain::Fit::Stride));
    }
    if (!isFooting(node.stance)) {
        keep(node);
        fly(settled(node), heldOn(node.lastPress(), node.stance), Merging::Never);
    }
}

} // namespace tilescope
