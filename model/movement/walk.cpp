#include "model/movement/walk.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/text.hpp"

#include <fmt/format.h>

#include <numeric>

namespace tilescope {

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

MoveMode moveModeNamed(std::string_view name) {
    const auto* found = std::ranges::find(moveModeNames, name);
    if (found == moveModeNames.end())
        throw Error(fmt::format("there is no mode \"{}\"; the choices are {}", name, fmt::join(moveModeNames, ", ")));
    return static_cast<MoveMode>(found - moveModeNames.begin());
}

void applySetting(Motion& motion, std::string_view name, std::string_view value) {
    if (name == "deflect") {
        if (value != "true" && value != "false")
            throw Error(fmt::format("deflect must be true or false, not {}", value));
        motion.settings.deflect = value == "true";
        return;
    }
    double* number = name == "step" ? &motion.stepSeconds : nullptr;
    std::string choices;
    for (const NumberSetting& setting : numberSettings) {
        if (name == setting.name)
            number = &(motion.settings.*setting.member);
        choices.append(setting.name).append(", ");
    }
    if (number == nullptr)
        throw Error(fmt::format("there is no setting \"{}\"; the choices are {}deflect and step", name, choices));
    const auto parsed = parseNumber(value);
    if (!parsed)
        throw Error(fmt::format("{} must be a number, not {}", name, value));
    *number = *parsed;
}

void validate(const Motion& motion) {
    if (!(motion.stepSeconds >= limits::shortestStep && motion.stepSeconds <= limits::longestStep))
        throw Error(fmt::format("step is in seconds, from {} to {}, and cannot be {}; 60 frames a second is 0.016",
                                limits::shortestStep, limits::longestStep, motion.stepSeconds));
    const MoveSettings& settings = motion.settings;
    for (const NumberSetting& setting : numberSettings)
        if (const double value = settings.*setting.member; !(value >= 0 && value <= setting.most))
            throw Error(fmt::format("{} must be from 0 to {}, not {}{}", setting.name, setting.most, value,
                                    value < 0 ? "; leave the sign out" : ""));
    for (const auto& [name, speed] : {std::pair{"runSpeed", settings.runSpeed},
                                      {"fallSpeed", settings.fallSpeed},
                                      {"jumpSpeed", settings.jumpSpeed}})
        if (speed * motion.stepSeconds > limits::stride)
            throw Error(fmt::format("{} {} moves {} px in one step, and the most is {}; lower it, or the step", name,
                                    speed, brief(speed * motion.stepSeconds), limits::stride));
}

} // namespace tilescope
