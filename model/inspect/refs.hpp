#pragma once

#include "model/inspect/description.hpp"

namespace tilescope {

/// What a ref from a thing on `map` means: something on that map if there is one, else anything with that id.
std::optional<Item> resolveRef(const Project& project, std::size_t map, const Id& id);
/// All that the entity's refs and ref properties point at.
std::vector<Item> refsFrom(const Project& project, EntityRef entity);
std::vector<EntityRef> refsTo(const Project& project, const Item& target);

} // namespace tilescope
