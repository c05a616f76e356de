#pragma once

#include "model/collision/probe.hpp"

namespace tilescope {

/// Its length in pixels, and its sides in pixels and cells.
std::string describeRuler(const Map& map, Vec2 from, Vec2 to);
/// "Free", or how deep it is blocked.
std::string describeOverlaps(std::span<const Overlap> overlaps);

} // namespace tilescope
