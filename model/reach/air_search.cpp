#include "model/reach/air_search.hpp"

#include "model/base/hash.hpp"

#include <ranges>

namespace tilescope {
namespace {

/// These take about 100 MiB.
constexpr std::size_t mostNodes = 2'000'000;
constexpr std::size_t mostSetBytes = std::size_t{160} << 20;

} // namespace

FlightSet::Key AirSearch::keyOf(const Stance& stance) const {
    const Motion& motion = state_.mover.motion();
    const double speed = stance.speedY;
    const double gravity = motion.settings.gravity;
    const bool isTerminal = speed >= motion.settings.fallSpeed;
    const double peak =
        stance.feet.y - (isTerminal ? 0 : speed * speed / (2 * gravity) + speed * motion.stepSeconds / 2);
    const Cell cell = state_.graph.cellOf({stance.feet.x, peak});
    const auto phase = static_cast<std::int64_t>(std::floor(speed / (gravity * motion.stepSeconds) + 0.5));
    return {hashMix(hashMix(2 * std::uint64_t{stance.contacts} + (isTerminal ? 1 : 0), phase),
                    packed({cell.x >> 6, cell.y})),
            std::uint64_t{1} << (cell.x & 63)};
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
    Node node{nodes_[from].stance, from, 0, nodes_[from].cost + Routes::stepCost(nodes_[from].press, press) - 1, press};
    const Routes::Maker route = [this, &node] {
        return state_.routes.add(routeTo(node.before), node.press, node.steps);
    };
    for (FlightSet::Key lastKey = keyOf(node.stance);;) {
        const Vec2 earlier = node.stance.feet;
        const Stride stride = state_.step(node.stance, node.press);
        node.stance = stride.to;
        node.isAtWall = stride.wall.has_value();
        ++node.steps;
        ++node.cost;
        const FlightSet::Key key = keyOf(node.stance);
        const bool isNew = node.stance.onGround || node.stance.hasEnded() || tried_.insert(key);
        // A slow fall stays in one state for several steps, which is not meeting another flight.
        const bool lingers = std::exchange(lastKey, key) == key && node.press.x == 0;
        if (!isNew && !lingers && merging == Merging::AtOnce)
            return;
        const SearchState::Arrival arrival{node.stance, node.cost, route};
        if (!state_.arrive(earlier, arrival))
            return;
        if (node.stance.onGround) {
            state_.land(arrival);
            return;
        }
        if (nodes_.size() > mostNodes || tried_.bytes() > mostSetBytes)
            throw SearchState::Exhausted();
        // A jump or a part stride lasts one step.
        const int stick = state_.steersAway(node.stance.feet, node.press.x) ? 0 : node.press.x / Press::full;
        const Press held = Press::of({stick * Press::full, 0});
        if (isNew || held != node.press)
            nodes_.push_back(node);
        if (held != node.press)
            node = {node.stance, static_cast<std::uint32_t>(nodes_.size() - 1), 0,
                    node.cost + Routes::stepCost(node.press, held) - 1, held};
    }
}

void AirSearch::slipPastCeiling(std::uint32_t from) {
    const Stance stance = nodes_[from].stance;
    if (stance.speedY >= 0 || !state_.step(stance, {}).ceiling)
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
        if (const Stride stride = state_.step(nodes_[from].stance, press); !stride.wall) {
            if (stride.to.onGround)
                fly(from, press, Merging::AtOnce);
            return;
        }
    }
}

void AirSearch::explore(std::span<const Launch> launches) {
    nodes_.clear();
    for (const Launch& launch : launches)
        nodes_.push_back({.stance = launch.from,
                          .cost = state_.routes.costOf(launch.route),
                          .press = state_.routes.lastPressOf(launch.route),
                          .route = launch.route});
    // Unsteered flights come first and run to their ends: they go the farthest, and are the most natural.
    for (std::uint32_t index = 0; index < launches.size(); ++index)
        fly(index, launches[index].press, Merging::Never);
    // The list grows as it is read, so that flights are tried in the order of how often they turn.
    for (auto index = static_cast<std::uint32_t>(launches.size()); index < nodes_.size(); ++index) {
        for (const int stick : {0, Press::full, -Press::full})
            if (stick != nodes_[index].press.x / Press::full * Press::full &&
                !state_.steersAway(nodes_[index].stance.feet, stick))
                fly(index, Press::of({stick, 0}), Merging::AtOnce);
        if (nodes_[index].press.x % Press::full == 0)
            slipPastCeiling(index);
        if (nodes_[index].isAtWall && std::abs(nodes_[index].press.x) == Press::full)
            hugWall(index);
    }
}

} // namespace tilescope
