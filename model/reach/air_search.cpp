#include "model/reach/air_search.hpp"

#include "model/base/hash.hpp"

#include <ranges>

namespace tilescope {
namespace {

/// These take about 130 MiB.
constexpr std::size_t mostNodes = 2'000'000;
constexpr std::size_t mostSetBytes = std::size_t{160} << 20;

} // namespace

AirSearch::State AirSearch::stateOf(const Stance& stance) const {
    const Motion& motion = state_.mover.motion();
    const double speed = stance.speedY;
    const double gravity = motion.settings.gravity;
    const bool isTerminal = speed >= motion.settings.fallSpeed;
    const double peak =
        stance.feet.y - (isTerminal ? 0 : speed * speed / (2 * gravity) + speed * motion.stepSeconds / 2);
    const Cell cell = state_.graph.cellOf({stance.feet.x, peak});
    const auto phase = static_cast<std::int64_t>(std::floor(speed / (gravity * motion.stepSeconds) + 0.5));
    return {hashMix(hashMix(2 * std::uint64_t{stance.contacts} + (isTerminal ? 1 : 0), phase), cell.y), cell.x};
}

Routes::Index AirSearch::routeTo(std::uint32_t node) {
    std::vector<std::uint32_t> unmade;
    for (; !nodes_[node].route; node = nodes_[node].before)
        unmade.push_back(node);
    Routes::Index route = *nodes_[node].route;
    for (const std::uint32_t next : std::views::reverse(unmade))
        nodes_[next].route = route = state_.routes.add(route, nodes_[next].press, nodes_[next].steps);
    return route;
}

void AirSearch::fly(std::uint32_t from, Press press, Merging merging) {
    // The leg that is being flown: `press` has been held for `steps` since the node `from`.
    std::uint32_t steps = 0;
    std::uint32_t cost = nodes_[from].cost + Routes::stepCost(nodes_[from].press, press) - 1;
    const auto addLeg = [&] { return state_.routes.add(routeTo(from), press, steps); };
    const Routes::Maker route = std::cref(addLeg);

    Stance stance = nodes_[from].stance();
    bool isAtLastNode = false;
    for (State last = stateOf(stance);;) {
        const Stride stride = state_.step(stance, press);
        const Vec2 earlier = std::exchange(stance, stride.to).feet;
        ++steps;
        ++cost;
        const State now = stateOf(stance);
        if (isAtLastNode && stride.wasInOpenAir && isAirEmpty_ && now.band != last.band)
            nodes_.back().nextBand = now.band;
        const bool isNew = stance.onGround || stance.hasEnded() || tried_.insert(now.key());
        // A slow fall stays in one state for several steps, which is not meeting another flight.
        const bool lingers = std::exchange(last, now) == now && press.x == 0;
        if (!isNew && !lingers && merging == Merging::AtOnce)
            return;
        const SearchState::Arrival arrival{stance, cost, route};
        if (!state_.arrive(earlier, arrival))
            return;
        if (stance.onGround)
            return state_.land(arrival);
        if (nodes_.size() > mostNodes || tried_.bytes() > mostSetBytes)
            throw SearchState::Exhausted();

        // A jump or a part stride lasts one step.
        const int stick = state_.steersAway(stance.feet, press.x) ? 0 : press.x / Press::full;
        const Press held = Press::of({stick * Press::full, 0});
        isAtLastNode = isNew || held != press;
        if (isAtLastNode) {
            Node& node = nodes_.emplace_back(Node::at(stance));
            std::tie(node.before, node.steps, node.cost, node.press) = std::tuple(from, steps, cost, press);
            node.isAtWall = stride.wall.has_value();
        }
        if (held != press) {
            from = static_cast<std::uint32_t>(nodes_.size() - 1);
            steps = 0;
            cost += Routes::stepCost(std::exchange(press, held), held) - 1;
        }
    }
}

void AirSearch::steer(std::uint32_t from, int stick) {
    if (const Node& node = nodes_[from]; node.nextBand != 0) {
        const double across = state_.mover.motion().stride() * stick / Press::full;
        if (tried_.contains(State{node.nextBand, state_.graph.cellOf(node.feet + Vec2{across, 0}).x}.key()))
            return state_.countStep();
    }
    fly(from, Press::of({stick, 0}), Merging::AtOnce);
}

void AirSearch::slipPastCeiling(std::uint32_t from) {
    if (nodes_[from].speedY >= 0)
        return;
    if (nodes_[from].nextBand != 0)
        return state_.countStep();
    const Stance stance = nodes_[from].stance();
    if (!state_.step(stance, {}).ceiling)
        return;
    for (const int way : {-1, 1}) {
        for (int push = 1; push < Press::full; ++push) {
            if (const Press press = Press::of({way * push, 0}); !state_.step(stance, press).ceiling) {
                fly(from, press, Merging::Never);
                break;
            }
        }
    }
}

void AirSearch::hugWall(std::uint32_t from) {
    const int way = nodes_[from].press.x / Press::full;
    for (int push = Press::full - 1; push > 0; --push) {
        const Press press = Press::of({way * push, 0});
        if (const Stride stride = state_.step(nodes_[from].stance(), press); !stride.wall) {
            if (stride.to.onGround)
                fly(from, press, Merging::AtOnce);
            return;
        }
    }
}

void AirSearch::explore(std::span<const Launch> launches) {
    nodes_.clear();
    for (const Launch& launch : launches) {
        Node& node = nodes_.emplace_back(Node::at(launch.from));
        node.cost = state_.routes.costOf(launch.route);
        node.press = state_.routes.lastPressOf(launch.route);
        node.route = launch.route;
    }
    // Unsteered flights come first and run to their ends: they go the farthest, and are the most natural.
    for (std::uint32_t index = 0; index < launches.size(); ++index)
        fly(index, launches[index].press, Merging::Never);
    // The list grows as it is read, so that flights are tried in the order of how often they turn.
    for (auto index = static_cast<std::uint32_t>(launches.size()); index < nodes_.size(); ++index) {
        for (const int stick : {0, Press::full, -Press::full})
            if (stick != nodes_[index].press.x / Press::full * Press::full &&
                !state_.steersAway(nodes_[index].feet, stick))
                steer(index, stick);
        if (nodes_[index].press.x % Press::full == 0)
            slipPastCeiling(index);
        if (nodes_[index].isAtWall && std::abs(nodes_[index].press.x) == Press::full)
            hugWall(index);
    }
}

} // namespace tilescope
