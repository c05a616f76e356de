#pragma once

#include "app/commands/json_output.hpp"

namespace tilescope {

/// Something on the scene's map, as `pick` and `list` print it.
Json itemJson(const Scene& scene, const Item& item);

/// Adds `roles` if a rule gives it any.
void addRoles(Json& json, const RuleMatcher& matcher, const Item& item);

} // namespace tilescope
