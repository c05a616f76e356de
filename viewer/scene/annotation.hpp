#pragma once

#include "model/scene/scene.hpp"
#include "viewer/paint/painter.hpp"

namespace tilescope {

/// A result that is drawn over a scene. It never changes, so a picture is current while it has the same ones.
class Annotation {
public:
    virtual ~Annotation() = default;
    /// Draws nothing on a map that it is not about.
    virtual void draw(Painter& painter, const Scene& scene) const = 0;
};

/// Back to front.
using Annotations = std::vector<std::shared_ptr<const Annotation>>;

} // namespace tilescope
