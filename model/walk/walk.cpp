#include "model/walk/walk.hpp"

#include "model/base/lookup.hpp"

#include <numeric>
#include <utility>

namespace tilescope {

void Walk::dropGuesses() {
    if (std::exchange(hasGuessedSettings, false))
        motion.settings = {};
}

void Walk::equip(std::span<const std::string> held, std::span<const std::string> withheld) {
    std::erase_if(with, [&](const std::string& name) { return contains(withheld, name); });
    with.insert(with.end(), held.begin(), held.end());
    without.insert(without.end(), withheld.begin(), withheld.end());
}

void Walk::append(const Hold& hold) {
    if (!inputs.empty() && inputs.back().controls == hold.controls)
        inputs.back().steps += hold.steps;
    else if (hold.steps > 0)
        inputs.push_back(hold);
}

void Walk::truncate(std::size_t steps) {
    for (Hold& hold : inputs) {
        hold.steps = std::min(hold.steps, steps);
        steps -= hold.steps;
    }
    std::erase_if(inputs, [](const Hold& hold) { return hold.steps == 0; });
}

std::size_t Walk::stepCount() const {
    return std::accumulate(inputs.begin(), inputs.end(), std::size_t{0},
                           [](std::size_t sum, const Hold& hold) { return sum + hold.steps; });
}

bool Walk::isIdle() const {
    return std::ranges::all_of(inputs, [](const Hold& hold) { return hold.controls == Controls(); });
}

} // namespace tilescope
