#pragma once

#include "model/reach/reach.hpp"

namespace tilescope {

/// Draws the order of keys and doors, from left to right. Returns the milestone that was clicked in this frame.
std::optional<std::size_t> drawOrderGraph(const Project& project, std::span<const Reach::Milestone> milestones);

} // namespace tilescope
