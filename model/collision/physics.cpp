#include "model/collision/physics.hpp"

#include "model/base/lookup.hpp"

#include <fmt/core.h>

namespace tilescope {
bool accepts(const PhysicsGroup& group, const PhysicsGroup& other) {
    if (const auto* bits = std::get_if<BitFilter>(&group.filter))
        return (bits->mask & std::get<BitFilter>(other.filter).layer) != 0;
    return contains(std::get<LayerFilter>(group.filter).collidesWith, std::get<LayerFilter>(other.filter).index);
}

bool canMeet(const PhysicsGroup& a, const PhysicsGroup& b) {
    return a.kind == GroupKind::Layer || a.kind == GroupKind::Character || b.kind == GroupKind::Character;
}

Contact contactOf(const PhysicsGroup& a, const PhysicsGroup& b) {
    return static_cast<Contact>((accepts(a, b) ? 1 : 0) + (accepts(b, a) ? 1 : 0));
}

bool blocks(const Project& project, const Collider& collider, std::size_t mover) {
    return collider.group && contactOf(project.physics[mover], project.physics[*collider.group]) == Contact::Mutual;
}

std::vector<std::size_t> colliderCounts(const Project& project) {
    std::vector<std::size_t> counts(project.physics.size());
    const auto count = [&](std::span<const Collider> colliders, std::size_t copies = 1) {
        for (const Collider& collider : colliders)
            if (collider.group)
                counts[*collider.group] += copies;
    };
    for (const Map& map : project.maps) {
        for (const Layer& layer : map.layers) {
            if (!layer.collides)
                continue;
            layer.grid.forEach(CellRange::all(), [&](Cell, KindIndex kind) { count(map.tileKinds[kind].colliders()); });
            for (const FreeTile& tile : layer.freeTiles)
                count(map.tileKinds[tile.kind].colliders());
            for (const std::size_t entity : layer.index.drawOrder)
                if (const EntityDefinition* definition = project.definitionOf(map.entities[entity]))
                    count(definition->colliders);
        }
        for (const MapCollider& placed : map.colliders)
            count({&placed.collider, 1});
    }
    for (const Character& character : project.characters)
        count({&character.body, 1});
    for (const auto& clip : project.clips)
        for (const Hitbox& hitbox : clip->hitboxes)
            count(hitbox.colliders);
    return counts;
}

} // namespace tilescope
