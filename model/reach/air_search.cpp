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
    const Motion& motion = expedition_.mover.motion();
    const double speed = stance.speedY;
    const double gravity = motion.settings.gravity;
    const bool isTerminal = speed >= motion.settings.fallSpeed;
    const double peak =
        stance.feet.y - (isTerminal ? 0 : speed * speed / (2 * gravity) + speed * motion.stepSeconds / 2);
    const Cell cell = expedition_.graph.cellOf({stance.feet.x, peak});
    const auto phase = static_cast<std::int64_t>(std::floor(speed / (gravity * motion.stepSeconds) + 0.5));
    return {hashMix(hashMix(isTerminal ? 1 : 0, phase), packed({cell.x >> 6, cell.y})),
            std::uint64_t{1} << (cell.x & 63)};
}

Routes::Index AirSearch::routeTo(std::uint32_t node) {
    std::vector<std::uint32_t> unmade;
    for (; !nodes_[node].route; node = nodes_[node].before)
        unmade.push_back(node);
    Routes::Index route = *nodes_[node].route;
    for (const std::uint32_t next : std::views::reverse(unmade))
        nodes_[next].route = route = expedition_.routes.add(route, nodes_[next].press, nodes_[next].steps);
    return route;
}

void AirSearch::fly(std::uint32_t from, Press press, Merging merging) {
    Node node{nodes_[from].stance, from, 0, nodes_[from].cost + Routes::stepCost(nodes_[from].press, press) - 1, press};
    const std::function<Routes::Index()> route = [this, &node] {
        return expedition_.routes.add(routeTo(node.before), node.press, node.steps);
    };
    for (;;) {
        const Vec2 earlier = node.stance.feet;
        node.stance = expedition_.step(node.stance, node.press).to;
        ++node.steps;
        ++node.cost;
        const FlightSet::Key key = keyOf(node.stance);
        const bool isNew = node.stance.onGround || (!ruledOut_.contains(key) && tried_.insert(key));
        if (!isNew && merging == Merging::AtOnce)
            return;
        const Expedition::Arrival arrival{node.stance.feet, node.cost, route};
        if (!expedition_.arrive(earlier, arrival))
            return;
        if (node.stance.onGround) {
            expedition_.land(arrival);
            return;
        }
        if (nodes_.size() > mostNodes || tried_.bytes() + ruledOut_.bytes() > mostSetBytes)
            throw Expedition::Exhausted();
        // A jump or a part stride lasts one step.
        const Press held = Press::of({node.press.x / Press::full * Press::full, 0});
        if (isNew || held != node.press)
            nodes_.push_back(node);
        if (held != node.press)
            node = {node.stance, static_cast<std::uint32_t>(nodes_.size() - 1), 0,
                    node.cost + Routes::stepCost(node.press, held) - 1, held};
    }
}

void AirSearch::slipPastCeiling(std::uint32_t from) {
    const Stance stance = nodes_[from].stance;
    if (stance.speedY >= 0 || !expedition_.step(stance, {}).ceiling)
        return;
    for (const int way : {-1, 1}) {
        for (int push = 1; push < Press::full; ++push) {
            if (const Press press = Press::of({way * push, 0}); !expedition_.step(stance, press).ceiling) {
                fly(from, press, Merging::Never);
                break;
            }
        }
    }
}

void AirSearch::explore(std::span<const Launch> launches) {
    nodes_.clear();
    for (const Launch& launch : launches)
        nodes_.push_back({.stance = launch.from,
                          .cost = expedition_.routes.costOf(launch.route),
                          .press = expedition_.routes.lastPressOf(launch.route),
                          .route = launch.route});
    // Unsteered flights come first and run to their ends: they go the farthest, and are the most natural.
    for (std::uint32_t index = 0; index < launches.size(); ++index)
        fly(index, launches[index].press, Merging::Never);
    // The list grows as it is read, so that flights are tried in the order of how often they turn.
    for (auto index = static_cast<std::uint32_t>(launches.size()); index < nodes_.size(); ++index) {
        for (const int stick : {0, Press::full, -Press::full})
            if (stick != nodes_[index].press.x / Press::full * Press::full)
                fly(index, Press::of({stick, 0}), Merging::AtOnce);
        if (nodes_[index].press.x % Press::full == 0)
            slipPastCeiling(index);
    }
}

} // namespace tilescope
