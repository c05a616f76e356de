#pragma once

#include "model/collision/physics.hpp"

// Who collides with whom, in words.

namespace tilescope {

/// The verdict and its cause, in a sentence.
std::string explainContact(const PhysicsGroup& a, const PhysicsGroup& b);
/// Why `collider` stops a mover of that group, or does not. A mover of no group is a plain box.
std::string explainBlocking(const Project& project, const Collider& collider, std::optional<std::size_t> mover);
/// "index 1", or "layer 0x1, mask 0xffff".
std::string describeFilter(const PhysicsGroup& group);

} // namespace tilescope
