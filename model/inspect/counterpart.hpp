#pragma once

#include "model/inspect/description.hpp"

namespace tilescope {

/// The same thing in another load of the project, by id or name, if it is still there.
std::optional<Item> counterpart(const Project& from, const Item& item, const Project& to);

/// The same view of the same map. Layers keep their visibility only where it was changed from the file's.
std::optional<Scene> counterpart(const Scene& scene, const Project& to);

} // namespace tilescope
