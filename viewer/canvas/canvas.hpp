#pragma once

#include "viewer/scene/annotation.hpp"
#include "viewer/scene/renderer.hpp"

namespace tilescope {

/// The window's picture of a scene. It is drawn again only where it has changed: not at all while nothing moves, and
/// only along the edges while the view pans. What takes long to prepare, such as a huge map from afar, is spread over
/// several updates, and meanwhile the last whole picture is shown in its place.
class Canvas {
public:
    Canvas() = default;
    /// `allowance` is how long each update may spend on preparing.
    explicit Canvas(Allowance::Duration allowance) : allowance_(allowance) {}
    /// Returns the up-to-date picture. `viewport.area` is all of it. `emitter` is a node whose guides are shown.
    const gl::RenderTarget& update(Renderer& renderer, const Scene& scene, const Viewport& viewport,
                                   const Annotations& annotations = {},
                                   std::optional<std::size_t> emitter = std::nullopt);
    /// False if the last update left something for the next.
    bool isFinished() const { return content_.has_value(); }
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

    /// What `front_` shows.
    struct Shown {
        std::size_t map;
        Rect area;
    };

    Allowance::Duration allowance_ = std::chrono::milliseconds(25);
    std::optional<gl::RenderTarget> front_, back_;
    std::optional<Shown> shown_;
    /// Nothing if `front_` must be drawn anew.
    std::optional<Content> content_;
    Vec2 scroll_{0, 0};
};

} // namespace tilescope
