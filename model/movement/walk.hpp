#pragma once

#include "model/collision/surface.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace tilescope {

enum class MoveMode { Platformer, PlatformerSlide, Slide, Rpg };
constexpr std::array<std::string_view, 4> moveModeNames{"platformer", "platformer-slide", "slide", "rpg"};

constexpr std::string_view nameOf(MoveMode mode) {
    return moveModeNames[static_cast<std::size_t>(mode)];
}
constexpr bool isTopDown(MoveMode mode) {
    return mode == MoveMode::Slide || mode == MoveMode::Rpg;
}

/// In world pixels and seconds, with the runtime's defaults.
struct MoveSettings {
    double runSpeed = 200;
    double gravity = 800;
    double fallSpeed = 600;
    /// Upward.
    double jumpSpeed = 400;
    /// How far the feet are pulled to a floor.
    double groundSnap = 2;
    /// The rise that is climbed without a jump.
    double stepHeight = 4;
    /// Degrees.
    double maxSlope = steepestFloor;
    /// Whether `slide` turns along slanted edges.
    bool deflect = false;
    bool operator==(const MoveSettings&) const = default;
};

struct NumberSetting {
    const char* name;
    double MoveSettings::* member;
    /// The least is 0.
    double most;
    /// It matters in this mode and those before it in `MoveMode`, back to `first`.
    MoveMode first, last;

    constexpr bool mattersIn(MoveMode mode) const { return first <= mode && mode <= last; }
};
constexpr auto numberSettings = std::to_array<NumberSetting>({
    {"runSpeed", &MoveSettings::runSpeed, 1e5, MoveMode::Platformer, MoveMode::Rpg},
    {"gravity", &MoveSettings::gravity, 1e6, MoveMode::Platformer, MoveMode::PlatformerSlide},
    {"fallSpeed", &MoveSettings::fallSpeed, 1e5, MoveMode::Platformer, MoveMode::PlatformerSlide},
    {"jumpSpeed", &MoveSettings::jumpSpeed, 1e5, MoveMode::Platformer, MoveMode::PlatformerSlide},
    {"groundSnap", &MoveSettings::groundSnap, 256, MoveMode::Platformer, MoveMode::PlatformerSlide},
    {"stepHeight", &MoveSettings::stepHeight, 256, MoveMode::Platformer, MoveMode::PlatformerSlide},
    {"maxSlope", &MoveSettings::maxSlope, 89, MoveMode::PlatformerSlide, MoveMode::PlatformerSlide},
});

/// How a character moves.
struct Motion {
    MoveMode mode = MoveMode::Platformer;
    MoveSettings settings;
    double stepSeconds = 0.016;

    /// World pixels of one step at full input.
    double stride() const { return settings.runSpeed * stepSeconds; }
    /// World pixels of the highest rise that a platformer character gets onto without a jump.
    double climb() const {
        return settings.stepHeight + (mode == MoveMode::PlatformerSlide ? settings.stepHeight : settings.groundSnap);
    }
    bool operator==(const Motion&) const = default;
};

/// What the player holds during a step.
struct Controls {
    /// Each from -1 to 1.
    Vec2 stick{0, 0};
    bool jump = false;
    bool operator==(const Controls&) const = default;
};

struct Hold {
    Controls controls;
    std::size_t steps = 1;
    bool operator==(const Hold&) const = default;
};

/// A character, its start and its inputs. It names things rather than pointing at them, so that it can be stored and
/// played on another export.
struct Walk {
    /// Where it must end, in map pixels, to pass as a test.
    struct Expectation {
        Vec2 end{0, 0};
        double within = 0.01;

        /// Rounded to four decimals, unless that is more than `within` allows.
        static Expectation of(Vec2 end, double within = 0.01) {
            const Vec2 shorter = rounded(end * 1e4) / 1e4;
            return {length(shorter - end) <= within ? shorter : end, within};
        }
        bool operator==(const Expectation&) const = default;
    };

    std::optional<std::string> map;
    Motion motion;
    /// With neither of these, the project's usual character. `size` is a plain box, in world pixels.
    std::optional<std::string> character;
    std::optional<Vec2> size;
    /// The feet, in map pixels; nothing for the map's usual start.
    std::optional<Vec2> start;
    /// The definitions or tilesets whose entities block.
    std::vector<std::string> solid;
    std::vector<std::string> ignoreLayers;
    std::vector<Hold> inputs;
    std::optional<Expectation> expect;

    /// Lengthens the last input if it is the same.
    void append(const Hold& hold);
    /// Keeps only the first steps.
    void truncate(std::size_t steps);
    std::size_t stepCount() const;
    bool operator==(const Walk&) const = default;
};

// These throw `Error` with the cause and the choices.
MoveMode moveModeNamed(std::string_view name);
/// `value` is a number, or true or false. "step" is taken too.
void applySetting(Motion& motion, std::string_view name, std::string_view value);
/// Refuses what no game could mean, and would only take time.
void validate(const Motion& motion);

} // namespace tilescope
