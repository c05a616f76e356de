#pragma once

#include "model/collision/surface.hpp"

#include <array>
#include <cstdint>
#include <string_view>
#include <variant>

namespace tilescope {

/// The first four are tilemap-parser's. `Standard` moves a box as most engines do.
enum class MoveMode { Platformer, PlatformerSlide, Slide, Rpg, Standard };
constexpr std::array<std::string_view, 5> moveModeNames{"platformer", "platformer-slide", "slide", "rpg", "standard"};

constexpr std::string_view nameOf(MoveMode mode) {
    return moveModeNames[static_cast<std::size_t>(mode)];
}
constexpr bool isTopDown(MoveMode mode) {
    return mode == MoveMode::Slide || mode == MoveMode::Rpg;
}

/// In world pixels and seconds. `allSettings` says what each means, and which other one an unset one follows.
struct MoveSettings {
    double runSpeed = 200, gravity = 800, fallSpeed = 600, jumpSpeed = 400;
    double groundSnap = 2, stepHeight = 4, maxSlope = steepestFloor;
    bool deflect = false;

    double acceleration = 0;
    std::optional<double> friction, airAcceleration, fallGravity;
    double jumpCut = 1, coyote = 0;
    double airJumps = 0;
    std::optional<double> airJumpSpeed, wallSlide;
    double wallJumpUp = 0, wallJumpOut = 0, wallJumpLock = 0;
    double dashSpeed = 0, dashTime = 0;
    double climbSpeed = 100;
    bool dropThrough = false;

    bool operator==(const MoveSettings&) const = default;
};

/// One member of `MoveSettings`, for files, options and the window alike. As a number, a switch is 0 or 1.
struct Setting {
    enum class Unit { Speed, Acceleration, Pixels, Degrees, Seconds, Share, Count, Switch };
    /// The modes in which it matters.
    enum class Scope { All, Platformers, Slopes, Slide, Standard };

    const char* name;
    std::variant<double MoveSettings::*, std::optional<double> MoveSettings::*, bool MoveSettings::*> member;
    Unit unit;
    Scope scope;
    const char* help;
    /// What it follows while it is unset.
    double MoveSettings::* fallback = nullptr;

    bool mattersIn(MoveMode mode) const;
    /// The least is 0.
    double most() const;
    /// Nothing while it is unset.
    std::optional<double> ownValueIn(const MoveSettings& settings) const;
    double valueIn(const MoveSettings& settings) const;
    void set(MoveSettings& settings, double value) const;
};
std::span<const Setting> allSettings();

/// How a character moves.
struct Motion {
    MoveMode mode = MoveMode::Platformer;
    MoveSettings settings;
    double stepSeconds = 0.016;
    /// Multiplies the speed of every spring. Only `scaledBy` changes it, and no file stores it.
    double springShare = 1;

    /// World pixels of one step at full input.
    double stride() const { return settings.runSpeed * stepSeconds; }
    /// World pixels of the highest rise that a platformer character gets onto without a jump.
    double climb() const;
    /// With the speeds of running, all jumps, the dash and springs multiplied.
    Motion scaledBy(double share) const;
    /// Whether it can do all that `other` can, since it differs only by moves that the other lacks.
    bool includes(const Motion& other) const;
    bool operator==(const Motion&) const = default;
};

// These throw `Error` with the cause and the choices.
MoveMode moveModeNamed(std::string_view name);
/// `value` is a number, or true or false. "step" is taken too.
void applySetting(Motion& motion, std::string_view name, std::string_view value);
/// Refuses what no game could mean, and would only take time.
void validate(const Motion& motion);

} // namespace tilescope
