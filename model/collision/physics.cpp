#include "model/collision/physics.hpp"

#include "model/base/lookup.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// Half of an explanation: what `group` makes of `other`.
std::string stance(const PhysicsGroup& group, const PhysicsGroup& other) {
    const bool yes = accepts(group, other);
    if (const auto* bits = std::get_if<BitFilter>(&group.filter))
        return fmt::format("the mask of {} ({:#x}) {} the layer of {} ({:#x})", group.name, bits->mask,
                           yes ? "has" : "lacks", other.name, std::get<BitFilter>(other.filter).layer);
    return fmt::format("{} {} {} in collidesWith", group.name, yes ? "lists" : "does not list",
                       &group == &other ? "itself" : other.name);
}

} // namespace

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

std::string explainContact(const PhysicsGroup& a, const PhysicsGroup& b) {
    const Contact contact = contactOf(a, b);
    if (&a == &b)
        return fmt::format("{} {} with itself: {}.", a.name,
                           contact == Contact::Mutual ? "collides" : "does not collide", stance(a, a));
    return fmt::format("{} and {} {}: {}, {} {}.", a.name, b.name,
                       contact == Contact::Mutual ? "collide" : "do not collide", stance(a, b),
                       contact == Contact::OneSided ? "but" : "and", stance(b, a));
}

std::string describeFilter(const PhysicsGroup& group) {
    if (const auto* bits = std::get_if<BitFilter>(&group.filter))
        return fmt::format("layer {:#x}, mask {:#x}", bits->layer, bits->mask);
    return fmt::format("index {}", std::get<LayerFilter>(group.filter).index);
}

bool blocks(const Project& project, const Collider& collider, std::size_t mover) {
    return collider.group && contactOf(project.physics[mover], project.physics[*collider.group]) == Contact::Mutual;
}

std::string explainBlocking(const Project& project, const Collider& collider, std::size_t mover) {
    if (!collider.group)
        return "Its physics layer is not defined, so nothing collides with it.";
    const std::string reason = explainContact(project.physics[mover], project.physics[*collider.group]);
    return collider.oneWay && blocks(project, collider, mover)
               ? reason + " It is one-way, so it only stops a fall from above."
               : reason;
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
