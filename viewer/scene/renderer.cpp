#include "viewer/scene/renderer.hpp"

#include "model/checks/check.hpp"
#include "model/inspect/refs.hpp"
#include "viewer/paint/palette.hpp"
#include "viewer/scene/guides.hpp"
#include "viewer/scene/labels.hpp"
#include "viewer/scene/layers.hpp"
#include "viewer/scene/markup_overlay.hpp"

namespace tilescope {

Renderer::Renderer(Painter& painter, std::shared_ptr<const Project> project,
                   std::shared_ptr<const std::vector<Finding>> findings)
    : painter_(painter), project_(std::move(project)), findings_(std::move(findings)) {}

void Renderer::draw(const Scene& scene) {
    for (std::size_t layer = 0; layer < scene.layers.size(); ++layer)
        if (scene.layers[layer])
            drawLayer(painter_, scene, layer, mosaic_);
    using enum Overlay;
    for (const Overlay overlay :
         {Placeholders, Particles, Grid, Chunks, Colliders, Outline, Bounds, Nodes, Points, Findings, Labels})
        if (scene.shows(overlay))
            drawOverlay(scene, overlay);
    drawMarkup(painter_, scene);
}

void Renderer::drawOverlay(const Scene& scene, Overlay overlay) {
    switch (overlay) {
    case Overlay::Placeholders: return drawPlaceholders(painter_, scene);
    case Overlay::Particles: return particles_.draw(painter_, scene);
    case Overlay::Grid: return drawGrid(painter_, scene);
    case Overlay::Chunks: return drawChunks(painter_, scene);
    case Overlay::Colliders: return colliders_.draw(painter_, scene);
    case Overlay::Outline: return colliders_.drawOutline(painter_, scene);
    case Overlay::Bounds: return drawBounds(painter_, scene);
    case Overlay::Nodes: return drawNodes(painter_, scene);
    case Overlay::Labels: return drawLabels(painter_, scene);
    case Overlay::Points: drawRefs(scene); return drawPoints(painter_, scene);
    case Overlay::Findings:
        if (!findings_)
            findings_ = std::make_shared<const std::vector<Finding>>(checkProject(*project_));
        return drawFindings(painter_, scene, *findings_);
    }
}

void Renderer::drawRefs(const Scene& scene) {
    const auto [entry, isNew] = refs_.try_emplace(scene.mapIndex);
    for (EntityRef from{scene.mapIndex, 0}; isNew && from.entity < scene.map().entities.size(); ++from.entity)
        for (const Item& to : refsFrom(*project_, from))
            if (!boundsOf(scene, to).empty())
                entry->second.emplace_back(from, to);
    for (const auto& [from, to] : entry->second) {
        const auto* point = std::get_if<PointRef>(&to);
        painter_.arrow(boundsOf(scene, from).centre(),
                       point != nullptr ? scene.map().points[point->point].position : boundsOf(scene, to).centre(),
                       palette::pink, 1.5);
    }
}

} // namespace tilescope
