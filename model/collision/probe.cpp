#include "model/collision/probe.hpp"

#include "model/collision/physics.hpp"
#include "model/geometry/clipping.hpp"

namespace tilescope {
namespace {

Polygon centred(const Polygon& shape, double scale) {
    return transformed(shape, Transform::scaling(Vec2{scale}) * Transform::translation(-boundsOf(shape).centre()));
}

} // namespace

Probe boxProbe(Vec2 size) {
    return {"Box", corners(Rect::at(-size / 2.0, size))};
}

std::vector<Probe> probesFor(const Project& project, const Map& map) {
    std::vector<Probe> probes;
    for (const Character& character : project.characters) // the runtime leaves these in world pixels
        if (character.body.points.size() >= 3)
            probes.push_back(
                {character.name, centred(character.body.points, 1 / map.renderScale), character.body.group});
    for (const EntityDefinition& definition : project.definitions)
        for (const Collider& collider : definition.colliders)
            if (collider.points.size() >= 3)
                probes.push_back({collider.name.empty() ? definition.name : definition.name + ": " + collider.name,
                                  centred(collider.points, 1), collider.group});
    return probes;
}

std::vector<Overlap> overlapsOf(const Scene& scene, const Probe& probe, Vec2 position) {
    const Polygon shape = transformed(probe.shape, Transform::translation(position));
    const auto mover = probe.group ? probe.group : scene.as;
    std::vector<Overlap> overlaps;
    for (const PlacedCollider& placed : collidersIn(scene, boundsOf(shape))) {
        const auto push = separation(shape, placed.points());
        if (push && mover)
            overlaps.push_back({placed.ref, *push, blocks(*scene.project, *placed.collider, *mover),
                                explainBlocking(*scene.project, *placed.collider, *mover)});
        else if (push)
            overlaps.push_back(
                {placed.ref, *push, true, "A plain box is on no physics layer, so every collider counts."});
    }
    std::ranges::stable_sort(overlaps, std::greater{}, [](const Overlap& overlap) { return length(overlap.push); });
    return overlaps;
}

} // namespace tilescope
