#include "viewer/scene/renderer.hpp"

#include "model/base/hash.hpp"
#include "model/checks/check.hpp"
#include "viewer/paint/palette.hpp"
#include "viewer/scene/cell_overlay.hpp"
#include "viewer/scene/guides.hpp"
#include "viewer/scene/labels.hpp"
#include "viewer/scene/layers.hpp"
#include "viewer/scene/markup_overlay.hpp"
#include "viewer/scene/pictures.hpp"
#include "viewer/scene/still_layers.hpp"

namespace tilescope {

Renderer::Renderer(Painter& painter, std::shared_ptr<const Project> project,
                   std::shared_ptr<const std::vector<Finding>> findings)
    : painter_(painter), project_(std::move(project)), findings_(std::move(findings)),
      check_([this] { return checkProject(*project_); }) {}

Renderer::Renderer(Painter& painter, const Game& game) : Renderer(painter, game.project) {
    check_ = [game] { return game.findings(game.baseline()); };
    readNotes_ = [game] { return game.notes(); };
    setRules(game.rules);
}

void Renderer::draw(const Scene& scene, const Annotations& annotations) {
    if (scene.presentation.mapBackground && scene.map().surround)
        painter_.fill(painter_.viewport().visible(1), *scene.map().surround);
    if (scene.showsWorld()) {
        drawWorld(scene);
    } else {

        drawArt(scene);
        drawOverlays(scene);
    }
    if (scene.shows(Overlay::Points))
        refArrows_.drawAcross(painter_, scene);
    for (const auto& annotation : annotations)
        annotation->draw(painter_, scene);
    drawMarks(scene);
}

void Renderer::drawMarks(const Scene& scene) {
    std::vector<Markup::Note> notes = scene.markup.notes;
    if (scene.shows(Overlay::Notes)) {
        if (!notes_)
            notes_ = std::make_shared<const std::vector<Note>>(readNotes_());
        std::ranges::move(marksOf(*notes_, scene), std::back_inserter(notes));
    }
    if (notes.empty() && scene.markup.empty())
        return;
    Rect ground;
    for (const std::size_t map : scene.shownMaps())
        ground.include(reachOf(map).moved(scene.offsetOf(map)));
    drawMarkLines(painter_, scene, notes, ground).draw();
}

void Renderer::drawWorld(const Scene& scene) {
    constexpr double labelUnits = 400; // how far a label may reach out of its map
    std::vector<Scene> inSight;
    for (const std::size_t map : scene.shownMaps())
        if (reachOf(map)
                .moved(scene.offsetOf(map))
                .meets(painter_.viewport().visible(scene.shows(Overlay::Labels) ? labelUnits : 12)))
            inSight.push_back(scene.neighbour(map));

    for (Scene& shown : inSight) {
        // From afar a map is one kept picture, so a frame costs little however many there are.
        const auto paintStill = [&] {
            const Presentation live = shown.presentation;
            shown.presentation.moment = {};
            shown.presentation.camera.reset();
            drawArt(shown);
            shown.presentation = live;
        };
        std::uint64_t version = std::hash<std::vector<bool>>()(shown.layers);
        for (const bool part :
             {shown.presentation.mapBackground, shown.shows(Overlay::Points), shown.shows(Overlay::Cells)})
            version = hashMix(version, part ? 1 : 0);
        painter_.moved(scene.offsetOf(shown.mapIndex), [&] {
            if (!painter_.miniature(&shown.map(), version, reachOf(shown.mapIndex), paintStill))
                drawArt(shown);
        });
    }
    for (Scene& shown : inSight) {
        for (const Overlay endless : {Overlay::Grid, Overlay::Chunks})
            shown.presentation.overlays.set(endless, scene.shows(endless) && shown.mapIndex == scene.mapIndex);
        painter_.moved(scene.offsetOf(shown.mapIndex), [&] { drawOverlays(shown); });
    }
}

const Rect& Renderer::reachOf(std::size_t map) {
    const auto [entry, isNew] = reaches_.try_emplace(map, project_->maps[map].frame);
    for (const Layer& layer : isNew ? std::span(project_->maps[map].layers) : std::span<const Layer>{})
        entry->second.include(layer.index.extent.moved(layer.offset));
    return entry->second;
}

void Renderer::drawArt(const Scene& scene) {
    if (scene.presentation.mapBackground)
        drawBackground(painter_, scene);
    drawLayersKeepingStill(painter_, scene, LayerAspect::Art, 0, [&](std::size_t layer) {
        painter_.placed(scene.zoomOf(layer), [&] { drawLayer(painter_, scene, layer, mosaic_, letterer_); });
    });
    if (scene.shows(Overlay::Cells))
        drawCells(painter_, scene);
}

void Renderer::drawOverlays(const Scene& scene) {
    using enum Overlay;
    for (const Overlay overlay :
         {Placeholders, Particles, Grid, Chunks, Roles, Colliders, Outline, Bounds, Nodes, Points, Findings, Labels})
        if (scene.shows(overlay))
            drawOverlay(scene, overlay);
}

void Renderer::drawOverlay(const Scene& scene, Overlay overlay) {
    switch (overlay) {
    case Overlay::Cells:         // they are drawn with the art, so that a miniature has them
    case Overlay::Notes: return; // and these with the marks, which they must keep clear of
    case Overlay::Placeholders: return drawPlaceholders(painter_, scene);
    case Overlay::Particles: return particles_.draw(painter_, scene);
    case Overlay::Roles: return roles_->draw(painter_, scene);
    case Overlay::Grid: return drawGrid(painter_, scene);
    case Overlay::Chunks: return drawChunks(painter_, scene);
    case Overlay::Colliders: return colliders_.draw(painter_, scene);
    case Overlay::Outline: return colliders_.drawOutline(painter_, scene);
    case Overlay::Bounds: return drawBounds(painter_, scene);
    case Overlay::Nodes: return drawNodes(painter_, scene);
    case Overlay::Labels: return drawLabels(painter_, scene);
    case Overlay::Points: refArrows_.drawWithin(painter_, scene); return drawPoints(painter_, scene);
    case Overlay::Findings:
        if (!findings_)
            findings_ = std::make_shared<const std::vector<Finding>>(check_());
        return drawFindings(painter_, scene, *findings_);
    }
}

} // namespace tilescope
