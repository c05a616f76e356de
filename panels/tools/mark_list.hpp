#pragma once

#include "model/scene/scene.hpp"

namespace tilescope {

/// The scene's notes and rulers, to edit and delete. `focused` is a note that takes the keyboard.
void drawMarkList(Scene& scene, std::optional<std::size_t> focused = std::nullopt);

} // namespace tilescope
