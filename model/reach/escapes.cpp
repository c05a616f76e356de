#include "model/reach/escapes.hpp"

#include "model/base/limits.hpp"

namespace tilescope {
namespace {

bool stopsFalling(const Stance& stance) {
    return stance.onGround || stance.speedY < 0;
}

/// Plays `first`, and then holds `then` until the character is off the map. Nothing if `givesUp` says so before that.
std::optional<Escape> playOn(const SearchState& state, Escape escape, Stance stance, const Hold& first, Controls then,
                             const std::function<bool(const Stance&)>& givesUp = stopsFalling) {
    state.stopIfCancelled();
    Walk walk;
    for (std::size_t step = 0; !state.mover.hasLeftMap(stance.feet); ++step) {
        walk.append({step < first.steps ? first.controls : then});
        stance = state.mover.step(stance, walk.inputs.back().controls).to;
        escape.path.push_back(stance.feet);
        if (stance.hasEnded() || givesUp(stance) || step == limits::walkSteps)
            return std::nullopt;
    }
    escape.inputs = std::move(walk.inputs);
    return escape;
}

} // namespace

std::vector<Escape> escapesOffLedges(const SearchState& state) {
    constexpr std::size_t stepsToClearLips = 8;
    std::vector<Escape> escapes;
    for (const auto& [key, ledge] : state.ledges)
        if (auto escape = playOn(state, {ledge.route, {}, {ledge.from, ledge.stance.feet}}, ledge.stance, {}, {}))
            escapes.push_back(std::move(*escape));
    for (const GroundGraph::Piece& piece : state.graph.pieces) {
        for (const auto& [index, press] : piece.launches) {
            const GroundGraph::Spot& spot = state.graph.spots[index];
            std::optional<Escape> escape;
            for (const std::size_t steps : {std::size_t{1}, stepsToClearLips})
                if (!press.jump && !escape)
                    escape = playOn(state, {spot.route, {}, {spot.feet}}, {spot.feet, 0, true},
                                    {press.controls(), steps}, {});
            if (escape)
                escapes.push_back(std::move(*escape));
        }
    }
    return escapes;
}

std::vector<Escape> escapesThroughExits(const SearchState& state) {
    constexpr int widestGap = 2; // strides
    std::vector<SearchState::Visit> cheapest;
    std::optional<int> lastColumn;
    for (const auto& [key, exit] : state.exits) {
        if (!lastColumn || key[0] - *lastColumn > widestGap)
            cheapest.push_back(exit);
        else if (state.routes.costOf(exit.route) < state.routes.costOf(cheapest.back().route))
            cheapest.back() = exit;
        lastColumn = key[0];
    }
    std::vector<Escape> escapes;
    for (const SearchState::Visit& exit : cheapest) {
        Escape begun{exit.route};
        std::ranges::transform(state.replay(exit.route), std::back_inserter(begun.path), &Stance::feet);
        if (auto escape = playOn(state, std::move(begun), exit.stance, {}, {}))
            escapes.push_back(std::move(*escape));
    }
    return escapes;
}

std::optional<Escape> escapeFrom(const SearchState& state, const SearchState::Visit& crossing) {
    constexpr int patience = 200; // steps, other than falling ones, that get no farther across
    const Escape begun{crossing.route, {}, {crossing.from, crossing.stance.feet}};
    for (const bool hops : {false, true}) {
        for (const double way : {0.0, -1.0, 1.0}) {
            double x = crossing.stance.feet.x;
            int stalled = 0;
            const auto givesUp = [&](const Stance& stance) {
                if (std::exchange(x, stance.feet.x) != stance.feet.x)
                    stalled = 0;
                else if (stance.speedY <= 0)
                    ++stalled;
                return stalled > patience ||
                       (stance.onGround && (way == 0 || state.silhouette->holds(state.middleAt(stance.feet))));
            };
            if (auto escape = playOn(state, begun, crossing.stance, {{}, 0}, {{way, 0}, hops}, givesUp))
                return escape;
        }
    }
    return std::nullopt;
}

} // namespace tilescope
