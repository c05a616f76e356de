#pragma once

#include "model/scene/scene.hpp"

namespace tilescope {

/// The tight bounds, in whole pixels, of what the scene's layers and overlays draw; the map's frame if that is nothing.
Rect drawnBounds(const Scene& scene);

} // namespace tilescope
