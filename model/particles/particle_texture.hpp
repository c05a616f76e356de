#pragma once

#include "model/project/emitter.hpp"
#include "model/project/image.hpp"

namespace tilescope {

/// The runtime's white 24 x 24 picture for a shape.
Image particleTexture(ParticleShape shape);

} // namespace tilescope
