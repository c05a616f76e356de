#include "model/inspect/refs.hpp"

#include "model/base/lookup.hpp"
#include "model/inspect/properties.hpp"

namespace tilescope {

std::optional<Item> resolveRef(const Project& project, std::size_t map, const Id& id) {
    using enum RefTarget::Kind;
    const auto [first, last] = project.refTargets.equal_range(id);
    const auto best = std::min_element(first, last, [&](const auto& a, const auto& b) {
        const auto rank = [&](const RefTarget& t) {
            return std::tuple(t.kind >= Map, t.map != map, t.kind, t.map, t.index);
        };
        return rank(a.second) < rank(b.second);
    });
    if (best == last)
        return std::nullopt;
    const RefTarget& target = best->second;
    switch (target.kind) {
    case Entity: return EntityRef{target.map, target.index};
    case Point: return PointRef{target.map, target.index};
    case Collider: return ColliderRef{MapRef{target.map}, target.index};
    case Map: return MapRef{target.map};
    case Definition: break;
    }
    return DefinitionRef{target.index};
}

std::vector<Item> refsFrom(const Project& project, EntityRef entity) {
    const Entity& placed = project.maps[entity.map].entities[entity.entity];
    const EntityDefinition* definition = project.definitionOf(placed);
    std::vector<Item> targets;
    if (placed.refs.empty() &&
        (definition == nullptr || !indexOf(definition->declarations, &PropertyDeclaration::type, PropertyType::Ref)))
        return targets;
    for (const ResolvedProperty& property : propertiesOf(project, entity))
        for (const Id& id : property.targets)
            if (const auto target = resolveRef(project, entity.map, id))
                targets.push_back(*target);
    return targets;
}

std::vector<EntityRef> refsTo(const Project& project, const Item& target) {
    std::vector<EntityRef> referrers;
    for (std::size_t map = 0; map < project.maps.size(); ++map)
        for (std::size_t entity = 0; entity < project.maps[map].entities.size(); ++entity)
            if (contains(refsFrom(project, {map, entity}), target))
                referrers.push_back({map, entity});
    return referrers;
}

} // namespace tilescope
