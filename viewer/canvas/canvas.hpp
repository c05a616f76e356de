#pragma once

#include "viewer/scene/annotation.hpp"
#include "viewer/scene/renderer.hpp"

namespace tilescope {

/// The window's picture of a scene. It is drawn again only where it has changed: not at all while nothing moves, and
/// only along the edges while the view pans.
class Canvas {
public:
    /// Returns the up-to-date picture. `viewport.area` is all of it. `emitter` is a node whose guides are shown.
    const gl::RenderTarget& update(Renderer& renderer, const Scene& scene, const Viewport& viewport,
                                   const Annotations& annotations = {},
                                   std::optional<std::size_t> emitter = std::nullopt);
    /// Must be called when the project is replaced.
    void invalidate() { content_.reset(); }

private:
    /// All that the pixels depend on, other than the scroll.
    struct Content {
        Scene scene;
        Vec2 origin;
        double scale, uiScale;
        Annotations annotations;
        std::optional<std::size_t> emitter;
        bool operator==(const Content&) const = default;
    };

    std::optional<gl::RenderTarget> front_, back_;
    std::optional<Content> content_;
    Vec2 scroll_{0, 0};
};

} // namespace tilescope
