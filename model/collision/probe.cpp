#include "model/collision/probe.hpp"

#include "model/base/lookup.hpp"
#include "model/collision/physics.hpp"
#include "model/geometry/clipping.hpp"
#include "model/scene/naming.hpp"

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

Probe probeOf(const Scene& scene) {
    const Markup& markup = scene.markup;
    const std::vector<Probe> probes = probesFor(*scene.project, scene.map());
    std::optional<std::size_t> chosen;
    if (markup.probeShape) {
        if (const auto found = Naming(probes, &Probe::name).find(*markup.probeShape); !found.empty())
            chosen = found.front();
    } else if (!markup.probeSize && scene.as) {
        chosen = indexOf(probes, &Probe::group, scene.as);
    }
    Probe probe = chosen ? probes[*chosen] : boxProbe(markup.probeSize.value_or(Vec2{12, 20}));
    probe.group = probe.group ? probe.group : scene.as;
    return probe;
}

std::vector<Overlap> overlapsOf(const CollisionWorld& world, const Probe& probe, Vec2 position) {
    const Polygon shape = transformed(probe.shape, Transform::translation(position));
    std::vector<Overlap> overlaps;
    for (const PlacedCollider& placed : world.meeting(boundsOf(shape)))
        if (const auto push = separation(shape, placed.points()))
            overlaps.push_back(
                {placed.ref, *push, !probe.group || blocks(world.project(), *placed.collider, *probe.group)});
    std::ranges::stable_sort(overlaps, std::greater{}, [](const Overlap& overlap) { return length(overlap.push); });
    return overlaps;
}

} // namespace tilescope
