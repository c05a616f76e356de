#include "model/walk/jump_shape.hpp"

#include "model/base/limits.hpp"

namespace tilescope {
namespace {

/// The least speed whose steps rise this high. Those are `speed`, less one step of gravity each time.
double speedForHeight(double height, double gravity, double seconds) {
    const double steps = std::ceil(std::sqrt(0.25 + 2 * height / (gravity * seconds * seconds)) - 0.5);
    return height / (steps * seconds) + gravity * seconds * (steps - 1) / 2;
}

/// Rounded up, so that a jump of four cells is not a hair under that.
double inHundredths(double value) {
    return std::ceil(value * 100) / 100;
}

constexpr auto presetTable = std::to_array<MovePreset>({
    {"Plain",
     "Full speed at once, and one fixed jump",
     {.runSpeed = 130, .gravity = 1000, .fallSpeed = 450, .jumpSpeed = 330}},
    {"Momentum",
     "A run-up, a skid, and a jump that is as high as it is held",
     {.runSpeed = 150,
      .gravity = 900,
      .fallSpeed = 400,
      .jumpSpeed = 350,
      .acceleration = 400,
      .friction = 500,
      .airAcceleration = 300,
      .fallGravity = 1500,
      .jumpCut = 0.5,
      .coyote = 0.06}},
    {"Double jump",
     "Quick to turn, with a second jump in the air",
     {.runSpeed = 140,
      .gravity = 1100,
      .fallSpeed = 450,
      .jumpSpeed = 340,
      .acceleration = 1600,
      .jumpCut = 0.4,
      .coyote = 0.1,
      .airJumps = 1,
      .airJumpSpeed = 300,
      .dropThrough = true}},
    {"Acrobat",
     "Wall slides, wall jumps and a dash",
     {.runSpeed = 160,
      .gravity = 1400,
      .fallSpeed = 340,
      .jumpSpeed = 380,
      .acceleration = 2000,
      .airAcceleration = 1300,
      .jumpCut = 0.4,
      .coyote = 0.1,
      .wallSlide = 70,
      .wallJumpUp = 360,
      .wallJumpOut = 220,
      .wallJumpLock = 0.15,
      .dashSpeed = 460,
      .dashTime = 0.15,
      .dropThrough = true}},
});

} // namespace

std::optional<JumpSize> jumpSizeOf(const Motion& motion) {
    constexpr double mostSeconds = 60;
    const MoveSettings& settings = motion.settings;
    const double fallGravity =
        motion.mode == MoveMode::Standard ? settings.fallGravity.value_or(settings.gravity) : settings.gravity;
    JumpSize size;
    double y = 0;
    double speed = -settings.jumpSpeed;
    for (int step = 0; step * motion.stepSeconds < mostSeconds; ++step) {
        y += speed * motion.stepSeconds;
        size = {std::max(size.height, -y), size.length + motion.stride()};
        if (y >= 0)
            return size;
        speed = std::min(speed + (speed < 0 ? settings.gravity : fallGravity) * motion.stepSeconds, settings.fallSpeed);
    }
    return std::nullopt;
}

Motion withJumpSize(Motion motion, JumpSize wanted) {
    MoveSettings& settings = motion.settings;
    if (motion.stride() <= 0 || wanted.height <= 0)
        return motion;
    const double seconds = motion.stepSeconds;
    const bool hasOwnFall = motion.mode == MoveMode::Standard && settings.fallGravity > 0 && settings.gravity > 0;
    const double ratio = hasOwnFall ? *settings.fallGravity / settings.gravity : 1;
    // Half a step less, since the last step is a whole one however little of it is needed.
    const double flightSeconds = (std::max(wanted.length / motion.stride(), 4.0) - 0.5) * seconds;
    const double riseSeconds = flightSeconds / (1 + 1 / std::sqrt(ratio));

    constexpr double mostGravity = 1e6;
    const double fastest = std::min(1e5, std::floor(limits::stride / seconds));
    settings.gravity = std::clamp(std::round(2 * wanted.height / (riseSeconds * riseSeconds)), 1.0, mostGravity);
    settings.jumpSpeed = std::min(inHundredths(speedForHeight(wanted.height, settings.gravity, seconds)), fastest);
    if (hasOwnFall)
        settings.fallGravity = std::clamp(std::round(settings.gravity * ratio), 1.0, mostGravity);
    const double landingSpeed = std::ceil(std::sqrt(2 * settings.gravity * ratio * wanted.height));
    settings.fallSpeed = std::max(settings.fallSpeed, std::min(landingSpeed, fastest));
    return motion;
}

std::span<const MovePreset> movePresets() {
    return presetTable;
}

MoveSettings MovePreset::forCells(double cellSide) const {
    using enum Setting::Unit;
    MoveSettings scaled = settings;
    for (const Setting& setting : allSettings())
        if (const auto value = setting.ownValueIn(settings);
            value && (setting.unit == Speed || setting.unit == Acceleration || setting.unit == Pixels))
            setting.set(scaled, std::min(*value * cellSide / 16, setting.most()));
    return scaled;
}

double perFrameFactor(const Setting& setting, double stepSeconds) {
    switch (setting.unit) {
    case Setting::Unit::Speed: return stepSeconds;
    case Setting::Unit::Acceleration: return stepSeconds * stepSeconds;
    case Setting::Unit::Seconds: return 1 / stepSeconds;
    default: return 1;
    }
}

} // namespace tilescope
