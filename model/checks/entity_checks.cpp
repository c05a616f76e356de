#include "model/checks/check.hpp"
#include "model/inspect/properties.hpp"

#include <fmt/core.h>

#include <functional>
#include <set>

namespace tilescope {
namespace {

/// How colours and refs are spelled is only assumed.
std::optional<Severity> severityFor(const ResolvedProperty& property) {
    return property.type == PropertyType::Color || property.type == PropertyType::Ref || property.inRefs
               ? std::optional(Severity::Warning)
               : std::nullopt;
}

void checkDefaults(const Project& project, std::size_t index, FindingSink& sink) {
    const EntityDefinition& definition = project.definitions[index];
    const std::vector<ResolvedProperty> defaults = propertiesOf(project, DefinitionRef{index});
    for (std::size_t i = 0; i < defaults.size(); ++i)
        if (const ResolvedProperty& property = defaults[i]; property.fault != PropertyFault::None)
            sink.add(
                {.code = Code::PropertyInvalid,
                 .source = definition.declarations[i].source.child("default"),
                 .message = fmt::format(R"(The default "{}" of the {} property "{}" {}; correct it)",
                                        textOf(property.value), nameOf(property.type), property.name, property.reason),
                 .subject = property.name,
                 .severity = severityFor(property)});
}

/// Whether the id is not in `map`, and is in several others.
bool isAmbiguous(const Project& project, std::size_t map, const Id& id) {
    std::set<std::size_t> maps;
    for (auto [entry, end] = project.refTargets.equal_range(id); entry != end; ++entry)
        if (entry->second.kind < RefTarget::Kind::Map)
            maps.insert(entry->second.map);
    return maps.size() > 1 && !maps.contains(map);
}

void checkEntity(const Project& project, EntityRef ref, bool allLoaded, FindingSink& sink) {
    const Entity& entity = project.maps[ref.map].entities[ref.entity];
    const EntityDefinition* definition = project.definitionOf(entity);
    if (definition == nullptr || !definition->convertsValues() || (entity.properties.empty() && entity.refs.empty()))
        return;
    for (const ResolvedProperty& property : propertiesOf(project, ref)) {
        if (property.origin != PropertyOrigin::Placement)
            continue;
        const auto report = [&](Code code, std::string_view problem, std::optional<Severity> severity = std::nullopt) {
            sink.add({code, entity.source.child(property.inRefs ? "refs" : "properties").child(property.name),
                      fmt::format(R"({} sets "{}" to "{}", which {})", nameOf(project, entity), property.name,
                                  textOf(property.value), problem),
                      definition->id + "/" + property.name, entity.id, placeOf(project, ref), severity});
        };
        if (property.fault == PropertyFault::DoesNotFit)
            report(Code::PropertyInvalid, property.reason + "; correct the value", severityFor(property));
        else if (property.fault == PropertyFault::Undeclared)
            report(Code::PropertyUndeclared, property.reason + "; declare the property, or remove the value");
        if (allLoaded &&
            std::ranges::any_of(property.targets, [&](const Id& id) { return !project.refTargets.contains(id); }))
            report(Code::RefDangling, "is the id of nothing; point it at something that exists, or clear it");
        if (std::ranges::any_of(property.targets, [&](const Id& id) { return isAmbiguous(project, ref.map, id); }))
            report(Code::RefAmbiguous, "is an id in several other maps; give all but the one that is meant a new id");
    }
}

} // namespace

void checkProperties(const Project& project, FindingSink& sink) {

    // A ref may point into a file that did not load.
    const bool allLoaded = std::ranges::none_of(project.files, [](const FileRecord& file) {
        return (file.kind == FileKind::Map || file.kind == FileKind::Entity) &&
               (file.status == FileStatus::Missing || file.status == FileStatus::Broken);
    });
    for (std::size_t definition = 0; definition < project.definitions.size(); ++definition)
        if (project.definitions[definition].convertsValues())
            checkDefaults(project, definition, sink);
    for (std::size_t map = 0; map < project.maps.size(); ++map)
        for (std::size_t entity = 0; entity < project.maps[map].entities.size(); ++entity)
            checkEntity(project, {map, entity}, allLoaded, sink);
}

} // namespace tilescope
