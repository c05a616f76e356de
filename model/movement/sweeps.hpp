#pragma once

#include "model/movement/vicinity.hpp"

// How the box of the mode `standard` gets along the terrain. Each moves the feet as far as they can go without overlap.
namespace tilescope {

struct Swept {
    Vec2 feet{0, 0};
    /// Whether something ended the move early. Going down, whether the feet end on a floor.
    bool stopped = false;
};

/// It goes up slopes that are floors with no loss of distance across, and onto steps of up to `stepHeight` in all.
Swept sweepAcross(const Vicinity& near, Vec2 feet, double distance, double stepHeight, Vicinity::OneWays oneWays);
Swept sweepUp(const Vicinity& near, Vec2 feet, double distance);
/// It slides down what is too steep to be a floor. Where that wedges it, it stands.
Swept sweepDown(const Vicinity& near, Vec2 feet, double distance, Vicinity::OneWays oneWays);

/// The feet on the floor under `feet`, for a character that stood at `stood` before it moved across. Nothing if that
/// floor is lower than `snap`, and than its own slope or that of the last one accounts for.
std::optional<Vec2> floorFollowed(const Vicinity& near, Vec2 stood, Vec2 feet, double snap, double steepestSlope);

} // namespace tilescope
