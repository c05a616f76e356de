#include "model/walk/motion.hpp"

#include "model/base/error.hpp"
#include "model/base/limits.hpp"
#include "model/base/overloaded.hpp"
#include "model/base/spelling.hpp"
#include "model/base/text.hpp"

#include <fmt/format.h>

#include <tuple>

namespace tilescope {
namespace {

constexpr auto settingTable = [] {
    using enum Setting::Unit;
    using enum Setting::Scope;
    using S = MoveSettings;
    return std::to_array<Setting>({
        {"runSpeed", &S::runSpeed, Speed, All, "The speed across at full input"},
        {"gravity", &S::gravity, Acceleration, Platformers, "How fast the downward speed grows"},
        {"fallSpeed", &S::fallSpeed, Speed, Platformers, "The top falling speed"},
        {"jumpSpeed", &S::jumpSpeed, Speed, Platformers, "The upward speed at take-off"},
        {"groundSnap", &S::groundSnap, Pixels, Platformers, "How far the feet are pulled down to a floor"},
        {"stepHeight", &S::stepHeight, Pixels, Platformers, "The rise that is climbed without a jump"},
        {"maxSlope", &S::maxSlope, Degrees, Slopes, "The steepest floor"},
        {"deflect", &S::deflect, Switch, Slide, "Whether it turns along slanted edges"},
        {"acceleration", &S::acceleration, Acceleration, Standard, "On the ground; 0 means at once"},
        {"friction", &S::friction, Acceleration, Standard, "On the ground with no input; 0 means at once",
         &S::acceleration},
        {"airAcceleration", &S::airAcceleration, Acceleration, Standard, "In the air; 0 means at once",
         &S::acceleration},
        {"fallGravity", &S::fallGravity, Acceleration, Standard, "The gravity when it is not rising", &S::gravity},
        {"jumpCut", &S::jumpCut, Share, Standard, "What is left of the upward speed when jump is let go"},
        {"coyote", &S::coyote, Seconds, Standard, "How long after leaving the ground a jump still works"},
        {"airJumps", &S::airJumps, Count, Standard, "The jumps that it has in the air"},
        {"airJumpSpeed", &S::airJumpSpeed, Speed, Standard, "The upward speed of those", &S::jumpSpeed},
        {"wallSlide", &S::wallSlide, Speed, Standard, "The top falling speed while it pushes into a wall",
         &S::fallSpeed},
        {"wallJumpUp", &S::wallJumpUp, Speed, Standard, "The upward speed of a wall jump; 0 for no such jump"},
        {"wallJumpOut", &S::wallJumpOut, Speed, Standard, "Its speed away from the wall"},
        {"wallJumpLock", &S::wallJumpLock, Seconds, Standard, "How long it cannot steer after one"},
        {"dashSpeed", &S::dashSpeed, Speed, Standard, "The speed of a level dash; 0 for no dash"},
        {"dashTime", &S::dashTime, Seconds, Standard, "How long a dash lasts"},
        {"climbSpeed", &S::climbSpeed, Speed, Standard, "The speed on a ladder"},
        {"dropThrough", &S::dropThrough, Switch, Standard, "Whether down and jump fall through a one-way floor"},
    });
}();

const Setting& settingNamed(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Setting& setting : settingTable) {
        if (name == setting.name)
            return setting;
        names.emplace_back(setting.name);
    }
    names.emplace_back("step");
    throw Error(fmt::format("there is no setting \"{}\"; {}", name, adviceOn(name, names)));
}

double numberFor(std::string_view name, std::string_view value) {
    const auto parsed = parseNumber(value);
    if (!parsed)
        throw Error(fmt::format("{} must be a number, not {}", name, value));
    return *parsed;
}

void requireInRange(const Setting& setting, double value) {
    if (!(value >= 0 && value <= setting.most()))
        throw Error(fmt::format("{} must be from 0 to {}, not {}{}", setting.name, setting.most(), value,
                                value < 0 ? "; leave the sign out" : ""));
    if (setting.unit == Setting::Unit::Count && value != std::trunc(value))
        throw Error(fmt::format("{} must be a whole number, not {}", setting.name, value));
}

} // namespace

std::span<const Setting> allSettings() {
    return settingTable;
}

bool Setting::mattersIn(MoveMode mode) const {
    switch (scope) {
    case Scope::Platformers: return !isTopDown(mode);
    case Scope::Slopes: return mode == MoveMode::PlatformerSlide || mode == MoveMode::Standard;
    case Scope::Slide: return mode == MoveMode::Slide;
    case Scope::Standard: return mode == MoveMode::Standard;
    case Scope::All: break;
    }
    return true;
}

double Setting::most() const {
    constexpr std::array<double, 8> byUnit{1e5, 1e6, 256, 89, 60, 1, 255, 1};
    return byUnit[static_cast<std::size_t>(unit)];
}

std::optional<double> Setting::ownValueIn(const MoveSettings& settings) const {
    return std::visit([&](auto field) { return std::optional<double>(settings.*field); }, member);
}

double Setting::valueIn(const MoveSettings& settings) const {
    const auto own = ownValueIn(settings);
    return own ? *own : settings.*fallback;
}

void Setting::set(MoveSettings& settings, double value) const {
    match(
        member, [&](bool MoveSettings::* field) { settings.*field = value != 0; },
        [&](auto field) { settings.*field = value; });
}

double Motion::climb() const {
    if (mode == MoveMode::Standard)
        return settings.stepHeight;
    return settings.stepHeight + (mode == MoveMode::PlatformerSlide ? settings.stepHeight : settings.groundSnap);
}

Motion Motion::scaledBy(double share) const {
    Motion scaled = *this;
    MoveSettings& speeds = scaled.settings;
    for (double* speed : {&speeds.runSpeed, &speeds.jumpSpeed, &speeds.wallJumpUp, &speeds.wallJumpOut,
                          &speeds.dashSpeed, &scaled.springShare})
        *speed *= share;
    if (speeds.airJumpSpeed)
        *speeds.airJumpSpeed *= share;
    return scaled;
}

bool Motion::includes(const Motion& other) const {
    Motion less = *this;
    MoveSettings& own = less.settings;
    const MoveSettings& theirs = other.settings;
    own.airJumps = std::min(own.airJumps, theirs.airJumps);
    own.coyote = std::min(own.coyote, theirs.coyote);
    own.dropThrough = own.dropThrough && theirs.dropThrough;
    if (theirs.airJumps == 0)
        own.airJumpSpeed = theirs.airJumpSpeed;
    if (theirs.dashSpeed == 0 || theirs.dashTime == 0)
        std::tie(own.dashSpeed, own.dashTime) = std::tie(theirs.dashSpeed, theirs.dashTime);
    if (theirs.wallJumpUp == 0) // a slide is a move too, since letting go ends it
        std::tie(own.wallJumpUp, own.wallJumpOut, own.wallJumpLock, own.wallSlide) =
            std::tie(theirs.wallJumpUp, theirs.wallJumpOut, theirs.wallJumpLock, theirs.wallSlide);
    return less == other;
}

MoveMode moveModeNamed(std::string_view name) {
    const auto* found = std::ranges::find(moveModeNames, name);
    if (found == moveModeNames.end())
        throw Error(fmt::format("there is no mode \"{}\"; {}", name, adviceOn(name, moveModeNames)));
    return static_cast<MoveMode>(found - moveModeNames.begin());
}

void applySetting(Motion& motion, std::string_view name, std::string_view value) {
    if (name == "step") {
        motion.stepSeconds = numberFor(name, value);
        return;
    }
    const Setting& setting = settingNamed(name);
    if (setting.unit == Setting::Unit::Switch && value != "true" && value != "false")
        throw Error(fmt::format("{} must be true or false, not {}", name, value));
    const double number = setting.unit == Setting::Unit::Switch ? (value == "true" ? 1 : 0) : numberFor(name, value);
    requireInRange(setting, number);
    setting.set(motion.settings, number);
}

void validate(const Motion& motion) {
    if (!(motion.stepSeconds >= limits::shortestStep && motion.stepSeconds <= limits::longestStep))
        throw Error(fmt::format("step is in seconds, from {} to {}, and cannot be {}; 60 frames a second is 0.016",
                                limits::shortestStep, limits::longestStep, motion.stepSeconds));
    for (const Setting& setting : settingTable) {
        const double value = setting.valueIn(motion.settings);
        requireInRange(setting, value);
        if (setting.unit == Setting::Unit::Speed && value * motion.stepSeconds > limits::stride)
            throw Error(fmt::format("{} {} moves {} px in one step, and the most is {}; lower it, or the step",
                                    setting.name, value, brief(value * motion.stepSeconds), limits::stride));
    }
}

} // namespace tilescope
