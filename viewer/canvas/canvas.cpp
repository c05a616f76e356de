#include "viewer/canvas/canvas.hpp"

#include "viewer/paint/palette.hpp"

namespace tilescope {

const gl::RenderTarget& Canvas::update(Renderer& renderer, const Scene& scene, const Viewport& viewport,
                                       const Annotations& annotations, std::optional<std::size_t> emitter) {
    const Size size = viewport.area.size();
    if (!front_ || front_->size() != size) {
        front_.emplace(size);
        back_.reset();
        content_.reset();
    }
    Content content{scene, viewport.origin, viewport.scale, viewport.uiScale, annotations, emitter};
    if (!scene.isAnimated())
        content.scene.presentation.moment = {};
    if (!scene.hasParallax())
        content.scene.presentation.camera.reset();

    const auto redraw = [&](PixelRect area) {
        Viewport part = viewport;
        part.area = area;
        if (area.empty())
            return;
        renderer.painter().draw(*front_, part, scene.presentation.background.value_or(palette::canvas), [&] {
            renderer.draw(scene, annotations);
            if (const Node* node = emitter ? &scene.map().nodes[*emitter] : nullptr)
                drawEmitterGuides(renderer.painter(), *node->emitter, node->area, scene.map().renderScale);
        });
    };
    const Vec2 moved = std::exchange(scroll_, viewport.scroll) - viewport.scroll;
    if (content != content_ || std::abs(moved.x) >= size.x || std::abs(moved.y) >= size.y) {
        content_ = std::move(content);
        redraw(viewport.area);
    } else if (const Cell by = moved; by != Cell{0, 0}) {
        const PixelRect kept{std::max(by.x, 0), std::max(by.y, 0), size.x - std::abs(by.x), size.y - std::abs(by.y)};
        if (!back_)
            back_.emplace(size);
        std::swap(front_, back_);
        front_->copyFrom(*back_, {kept.x - by.x, kept.y - by.y, kept.width, kept.height}, {kept.x, kept.y});
        redraw({0, by.y > 0 ? 0 : kept.height, size.x, std::abs(by.y)});
        redraw({by.x > 0 ? 0 : kept.width, kept.y, std::abs(by.x), kept.height});
    }
    return *front_;
}

} // namespace tilescope
