#pragma once

#include "model/scene/scene.hpp"

namespace tilescope {

/// The tight bounds, in whole pixels, of what the scene's layers and overlays draw; the map's frame if that is nothing.
/// Of a world, it also holds the frame of each map.
Rect drawnBounds(const Scene& scene);

/// What a user who asks to see the map means: as `drawnBounds`, less the few entities that lie far from everything
/// else.
Rect mainBounds(const Scene& scene);

} // namespace tilescope
