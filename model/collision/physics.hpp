#pragma once

#include "model/project/project.hpp"

namespace tilescope {

/// Two things collide only if each accepts the other.
enum class Contact { None, OneSided, Mutual };

bool accepts(const PhysicsGroup& group, const PhysicsGroup& other);
/// Whether a game ever tests the two against each other. In tilemap-editor's runtime one must be a character.
bool canMeet(const PhysicsGroup& a, const PhysicsGroup& b);
Contact contactOf(const PhysicsGroup& a, const PhysicsGroup& b);

/// Whether `collider` stops a mover of the group `mover`. A one-way shape counts as blocking.
bool blocks(const Project& project, const Collider& collider, std::size_t mover);

/// For each group, its colliders on all maps, or for characters and hitboxes in their files.
std::vector<std::size_t> colliderCounts(const Project& project);

} // namespace tilescope
