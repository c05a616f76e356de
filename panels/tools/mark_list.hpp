#pragma once

#include "model/scene/scene.hpp"

namespace tilescope {

/// The scene's notes and rulers, to edit and delete.
void drawMarkList(Scene& scene);

} // namespace tilescope
