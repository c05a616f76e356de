#include "viewer/canvas/canvas.hpp"

#include "viewer/paint/palette.hpp"

namespace tilescope {

const gl::RenderTarget& Canvas::update(Renderer& renderer, const Scene& scene, const Viewport& viewport,
                                       const Annotations& annotations, std::optional<std::size_t> emitter) {
    const Size size = viewport.area.size();
    if (!front_ || front_->size() != size) {
        front_.emplace(size);
        back_.emplace(size);
        shown_.reset();
        content_.reset();
    }
    Content content{scene, viewport.origin, viewport.scale, viewport.uiScale, annotations, emitter};
    if (!scene.isAnimated())
        content.scene.presentation.moment = {};
    if (!scene.hasParallax())
        content.scene.presentation.camera.reset();

    Painter& painter = renderer.painter();
    const std::uint64_t postponements = painter.postponements();
    const auto lacksParts = [&] { return painter.postponements() != postponements; };
    const auto redraw = [&](PixelRect area) {
        Viewport part = viewport;
        part.area = area;
        if (area.empty())
            return;
        painter.draw(*back_, part, scene.presentation.background.value_or(palette::canvas), [&] {
            renderer.draw(scene, annotations);
            if (const Node* node = emitter ? &scene.map().nodes[*emitter] : nullptr)
                drawEmitterGuides(painter, *node->emitter, node->area, scene.map().renderScale);
            if (lacksParts() && shown_ && shown_->map == scene.mapIndex)
                painter.stretch(*front_, shown_->area);
        });
    };

    const Vec2 moved = std::exchange(scroll_, viewport.scroll) - viewport.scroll;
    const bool isWhollyNew = content != content_ || std::abs(moved.x) >= size.x || std::abs(moved.y) >= size.y;
    if (!isWhollyNew && moved == Vec2{0, 0})
        return *front_;
    content_.reset();
    painter.interactively(Allowance(allowance_), [&] {
        if (isWhollyNew)
            return redraw(viewport.area);
        const Cell by = moved;
        const PixelRect kept{std::max(by.x, 0), std::max(by.y, 0), size.x - std::abs(by.x), size.y - std::abs(by.y)};
        back_->copyFrom(*front_, {kept.x - by.x, kept.y - by.y, kept.width, kept.height}, {kept.x, kept.y});
        redraw({0, by.y > 0 ? 0 : kept.height, size.x, std::abs(by.y)});
        redraw({by.x > 0 ? 0 : kept.width, kept.y, std::abs(by.x), kept.height});
    });
    if (lacksParts())
        return *back_;
    std::swap(front_, back_);
    shown_ = {scene.mapIndex, viewport.visible()};
    content_ = std::move(content);
    return *front_;
}

} // namespace tilescope
