#include "model/reach/routes.hpp"

#include <cassert>

namespace tilescope {

std::uint32_t Routes::stepCost(Press last, Press next) {
    constexpr std::uint32_t turn = 4;
    constexpr std::uint32_t leap = 12;
    constexpr std::uint32_t partPush = 40;
    const bool isPartial = next.x % Press::full != 0 || next.y % Press::full != 0;
    return 1 + (last.x != next.x || last.y != next.y ? turn : 0) + (next.jump && !last.jump ? leap : 0) +
           (next.dash ? 4 * leap : 0) + (isPartial ? partPush : 0);
}

std::uint32_t Routes::costAfter(Index before, Press press, std::uint32_t steps) const {
    return legs_[before].cost + stepCost(legs_[before].press, press) + steps - 1;
}

Routes::Index Routes::add(Index before, Press press, std::uint32_t steps) {
    legs_.push_back({before, costAfter(before, press, steps), steps, press});
    return static_cast<Index>(legs_.size() - 1);
}

std::vector<Press> Routes::pressesBetween(Index earlier, Index route) const {
    std::vector<Press> presses;
    for (; route != earlier; route = legs_[route].before) {
        assert(route != start);
        presses.insert(presses.end(), legs_[route].steps, legs_[route].press);
    }
    std::ranges::reverse(presses);
    return presses;
}

std::vector<Hold> Routes::inputsOf(Index route) const {
    Walk backward;
    for (; route != start; route = legs_[route].before)
        backward.append({legs_[route].press.controls(), legs_[route].steps});
    return {backward.inputs.rbegin(), backward.inputs.rend()};
}

} // namespace tilescope
