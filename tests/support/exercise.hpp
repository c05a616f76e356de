#pragma once

#include "model/checks/check.hpp"
#include "model/collision/probe.hpp"
#include "model/diff/change.hpp"
#include "model/inspect/appearance.hpp"
#include "model/inspect/catalog.hpp"
#include "model/inspect/extent.hpp"
#include "model/inspect/pick.hpp"
#include "model/inspect/properties.hpp"
#include "model/json/json_locator.hpp"
#include "model/particles/particle_system.hpp"

namespace tilescope::test {

/// Takes a project through checks, picking and all else that follows loading, for the sanitizers to watch.
/// Returns the findings.
inline std::vector<Finding> exercise(const Project& project, const Project& original) {
    std::vector<Finding> findings = checkProject(project);
    if (!findings.empty()) {
        const Occurrence& first = findings.front().first();
        locate(*project.tree, std::array{first.source});
        itemAt(project, first.source, first.place);
    }
    for (std::size_t map = 0; map < project.maps.size(); ++map) {
        Scene scene = Scene::of(project, map);
        scene.presentation = {.moment = {1234},
                              .overlays = {Overlay::Colliders, Overlay::Particles, Overlay::Points, Overlay::Cells},
                              .camera = Vec2{9, 9}};
        for (const Vec2 point :
             {drawnBounds(scene).centre(), Vec2{8, 8}, Vec2{166, 200}, Vec2{320, 190}, Vec2{536, 130}}) {
            for (const Item& item : pick(scene, point)) {
                propertiesOf(project, item);
                outlineOf(scene, item);
                if (const Look* look = lookOf(project, item))
                    pieceAt(*look, scene.presentation.moment, staggerPosition(project, item));
            }
            overlapsOf(CollisionWorld(scene), boxProbe({8, 8}), point);
        }
        for (const Node& node : scene.map().nodes)
            if (node.emitter && node.emitter->maxParticles <= 1000)
                ParticleSystem(*node.emitter, node.area, scene.map().renderScale, 1).at(3.6e6, std::array{3.6e6 - 100});
    }
    summarize(diffProjects(original, project));
    return findings;
}

} // namespace tilescope::test
