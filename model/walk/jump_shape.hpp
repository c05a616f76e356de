#pragma once

#include "model/walk/motion.hpp"

// A jump as designers know it, by its height and length, and other ways to arrive at a player's settings.
namespace tilescope {

/// A full jump at full speed on level ground, in world pixels.
struct JumpSize {
    double height = 0, length = 0;
};
/// Nothing if it does not come down within a minute.
std::optional<JumpSize> jumpSizeOf(const Motion& motion);

/// With the gravity and jump speed that give this height, and this length to within a stride. The run speed stays.
/// `fallGravity` keeps its ratio to `gravity`, and `fallSpeed` is raised if it would hold the jump back.
Motion withJumpSize(Motion motion, JumpSize wanted);

/// A kind of player for the mode `standard`.
struct MovePreset {
    const char* name;
    const char* help;
    /// For cells of 16 px.
    MoveSettings settings;

    MoveSettings forCells(double cellSide) const;
};
std::span<const MovePreset> movePresets();

/// What a setting is multiplied by to give it as many engines have it: in pixels a frame, pixels a frame squared, or
/// frames, where a frame is one step.
double perFrameFactor(const Setting& setting, double stepSeconds);

} // namespace tilescope
