#include "model/diff/fact_text.hpp"
#include "model/diff/facts.hpp"
#include "model/geometry/precision.hpp"
#include "model/inspect/properties.hpp"

#include <fmt/core.h>

namespace tilescope {
namespace {

/// Those from a template count as its own, since a template is compared through its instances.
Properties ownProperties(const Project& project, EntityRef ref) {
    const Entity& entity = project.maps[ref.map].entities[ref.entity];
    if (entity.figure && project.definitionOf(entity)->declared)
        return entity.properties;
    Properties properties;
    for (const ResolvedProperty& property : propertiesOf(project, ref))
        if (property.origin == PropertyOrigin::Placement || property.origin == PropertyOrigin::Template)
            properties.push_back({property.name, property.value});
    return properties;
}

Properties objectAspects(const Edition& edition, const Sprite& sprite) {
    const std::string sheet = sprite.tileset ? edition.keyOf(edition.project.tilesets[*sprite.tileset]) : "unknown";
    const bool ownAnimation = sprite.look.clip && sprite.look.clip->source != sprite.source.child("animation");
    return {{"picture", fmt::format("{} {}", sheet, rectText(sprite.look.still.rect))},
            {"animation", ownAnimation || edition.regridded.contains(sheet) ? framesText(sprite.look) : ""}};
}

std::string groupKey(const LayerGroup& group) {
    return group.id.empty() ? group.name : group.id;
}

Properties poseAspects(const Entity& entity, const EntityDefinition* definition, const Layer* layer) {
    return {{"definition", definition != nullptr ? definition->id : "missing"},
            {"layer", layer != nullptr ? layer->id : "missing"},
            {"rotation", entity.pose.rotation},
            {"scale", exactText(entity.pose.scale)},
            {"flipX", entity.pose.flip.x},
            {"flipY", entity.pose.flip.y},
            {"zIndex", entity.zIndex}};
}

std::string letteringStyle(const Lettering& style) {
    std::string text = fmt::format("{} {} px {}, aligned {}", style.family, style.emPixels, style.color.hex(),
                                   exactText(style.alignment));
    for (const auto& [on, word] : {std::pair{style.wraps, "wrapped"},
                                   {style.bold, "bold"},
                                   {style.italic, "italic"},
                                   {style.underlined, "underlined"},
                                   {style.struckOut, "struck out"},
                                   {style.justified, "justified"}})
        text += on ? fmt::format(", {}", word) : "";
    return text;
}

Properties figureAspects(const Edition& edition, const Entity& entity, const EntityDefinition& definition) {
    const Figure& figure = *entity.figure;
    if (definition.declared) // the rest follows from that, or from the properties
        return withExtras({{"definition", definition.id}, {"size", exactText(figure.size)}}, figure.extras);
    Properties aspects{
        {"class", definition.name},
        {"shape", std::string(nameOf(figure.kind))},
        {"size", exactText(toSixDigits(figure.size))},
        {"vertices", listText(
                         figure.vertices, [](Vec2 vertex) { return exactText(toSixDigits(vertex)); }, " ")},
        {"rotation", toSixDigits(entity.pose.rotation)},
        {"visible", entity.visible}};
    for (const Sprite& sprite : definition.sprites) {
        const Tileset* tileset = sprite.tileset ? &edition.project.tilesets[*sprite.tileset] : nullptr;
        aspects.push_back({"tile", tileset == nullptr || !sprite.onSheet
                                       ? "missing"
                                       : fmt::format("{} ({}){}", edition.keyOf(*tileset),
                                                     tileset->collection ? tileset->labelOf(*sprite.onSheet)
                                                                         : rectText(*sprite.onSheet),
                                                     flipText(sprite.pose.flip))});
    }
    if (figure.lettering)
        aspects.insert(aspects.end(), {{"text", figure.lettering->text}, {"font", letteringStyle(*figure.lettering)}});
    return withExtras(aspects, figure.extras);
}

} // namespace

FactList layerFacts(const Edition& edition, const Scene& scene) {
    return factsOf(scene.map().layers, [&](const Layer& layer, std::size_t index) {
        const std::string pictures = listText(layer.pictures, [&](const Picture& picture) {
            return fmt::format("{} {}{}", edition.keyOf(picture.image), exactText(picture.area),
                               picture.fit == PictureFit::Repeat ? " repeated" : "") +
                   (picture.endless[0] ? " across" : "") + (picture.endless[1] ? " down" : "");
        });
        return Facts{
            .id = layer.id,
            .name = layer.name,
            .aspects = withExtras(
                {{"type", std::string(nameOf(layer.kind))},
                 {"group", layer.group ? groupKey(scene.map().groups[*layer.group]) : ""},
                 {"visible", layer.visible},
                 {"collision", layer.collides},
                 {"offset", exactText(layer.offset)},
                 {"parallax", exactText(layer.parallax)},
                 {"tint", layer.tint.hex()},
                 {"opacity", fmt::format("{}", layer.opacity)},
                 {"y sort", layer.sortsByY},
                 {"blend mode", std::string(nameOf(layer.blend))},
                 {"cell size",
                  scene.map().frame.empty() || scene.project->sharesLayers ? exactText(layer.lattice.cellSize) : ""},
                 {"images", pictures}},
                layer.derivation ? withExtras(layer.extras, layer.derivation->recipe) : layer.extras),
            .properties = layer.properties,
            .sketch =
                [&map = scene.map(), &layer] {
                    Sketch sketch;
                    sketch.add(map, layer);
                    return sketch;
                },
            .item = LayerRef{scene.mapIndex, index}};
    });
}

Facts entityFacts(const Edition& edition, const Scene& scene, std::size_t index) {
    const Project& project = *scene.project;
    const Entity& entity = scene.map().entities[index];
    const EntityRef ref{scene.mapIndex, index};
    const EntityDefinition* definition = project.definitionOf(entity);
    const Layer* layer = entity.layer ? &scene.map().layers[*entity.layer] : nullptr;
    Facts facts{.id = entity.id,
                .idIsStable = scene.map().entityIds != IdScope::Layer,
                .name = entity.name,
                .title = nameOf(project, entity),
                .layer = layer != nullptr ? layer->name : "",
                .position = entity.pose.position,
                .properties = ownProperties(project, ref),
                .area = boundsOf(scene, ref),
                .item = ref};
    if (entity.figure) {
        facts.position = toSixDigits(entity.figure->stored);
        facts.aspects = figureAspects(edition, entity, *definition);
    } else if (definition == nullptr || definition->declared) {
        facts.aspects = poseAspects(entity, definition, layer);
    } else {
        facts.aspects = objectAspects(edition, definition->sprites.front());
    }
    return facts;
}

namespace {

FactList groupFacts(const Scene& scene) {
    return factsOf(scene.map().groups, [&](const LayerGroup& group, std::size_t index) {
        return Facts{.id = group.id,
                     .name = group.name,
                     .aspects = withExtras({{"group", group.parent ? groupKey(scene.map().groups[*group.parent]) : ""}},
                                           group.extras),
                     .properties = group.properties,
                     .item = GroupRef{scene.mapIndex, index}};
    });
}

FactList colliderFacts(const Scene& scene) {
    return factsOf(scene.map().colliders, [&](const MapCollider& placed, std::size_t index) {
        const Collider& collider = placed.collider;
        const ColliderRef ref{MapRef{scene.mapIndex}, index};
        const Vec2 corner = collider.points.empty() ? Vec2{0, 0} : boundsOf(collider.points).min;
        return Facts{.id = collider.id,
                     .name = collider.name,
                     .position = corner,
                     .aspects = {{"shape", polygonText(collider.points, corner)},
                                 {"type", collider.type},
                                 {"physics layer", filterText(*scene.project, collider)},
                                 {"layer", placed.layer ? scene.map().layers[*placed.layer].id : ""}},
                     .properties = collider.properties,
                     .area = boundsOf(scene, ref),
                     .item = ref};
    });
}

FactList pointFacts(const Scene& scene) {
    return factsOf(scene.map().points, [&](const Point& point, std::size_t index) {
        const PointRef ref{scene.mapIndex, index};
        return Facts{.id = point.id,
                     .name = point.name,
                     .position = point.position,
                     .aspects = {{"type", point.type},
                                 {"path", listText(
                                              point.path, [](Vec2 stop) { return exactText(stop); }, " ")}},
                     .properties = point.properties,
                     .area = boundsOf(scene, ref),
                     .item = ref};
    });
}

FactList nodeFacts(const Scene& scene) {
    return factsOf(scene.map().nodes, [&](const Node& node, std::size_t index) {
        return Facts{.id = node.id,
                     .name = node.name,
                     .position = node.area.min,
                     .aspects = {{"type", node.type}, {"group", node.group}, {"size", exactText(node.area.size())}},
                     .properties = node.properties,
                     .area = node.area,
                     .item = NodeRef{scene.mapIndex, index}};
    });
}

} // namespace

std::vector<FactKind<Scene>> mapFactKinds() {
    return {{"group", groupFacts}, {"collider", colliderFacts}, {"point", pointFacts}, {"node", nodeFacts}};
}

} // namespace tilescope
