#include "model/inspect/refs.hpp"

#include "model/base/lookup.hpp"
#include "model/inspect/properties.hpp"

namespace tilescope {

namespace {

/// Spares most entities from having their properties resolved.
bool mayRefer(const Entity& entity, const EntityDefinition* definition) {
    const auto hasTargets = [](const Properties& properties) {
        return std::ranges::any_of(properties,
                                   [](const Property& own) { return own.typing && !own.typing->targets.empty(); });
    };
    if (!entity.refs.empty() || hasTargets(entity.properties))
        return true;
    return definition != nullptr && (indexOf(definition->declarations, &PropertyDeclaration::type, PropertyType::Ref) ||
                                     std::ranges::any_of(definition->inherited, [&](const InheritedProperties& level) {
                                         return hasTargets(*level.properties);
                                     }));
}

} // namespace

std::optional<Item> resolveRef(const Project& project, std::size_t map, const Id& id) {
    using enum RefTarget::Kind;
    const auto [first, last] = project.refTargets.equal_range(id);
    const auto best = std::min_element(first, last, [&](const auto& a, const auto& b) {
        const auto rank = [&](const RefTarget& t) {
            return std::tuple(t.kind >= Map, t.map != map, t.kind, t.map, t.index);
        };
        return rank(a.second) < rank(b.second);
    });
    if (best == last ||
        (map < project.maps.size() && project.maps[map].entityIds == IdScope::Map && best->second.map != map))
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
    if (!mayRefer(placed, definition))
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
