#include "app/commands/item_json.hpp"

#include "model/collision/physics.hpp"
#include "model/collision/world.hpp"
#include "model/inspect/appearance.hpp"
#include "model/inspect/physics_text.hpp"
#include "model/inspect/properties.hpp"

namespace tilescope {
namespace {

Json pointsJson(const Polygon& points) {
    return arrayOf(points, [](Vec2 point) { return jsonOf(point); });
}

Json propertyJson(const Project& project, const ResolvedProperty& property) {
    Json json{{"name", property.name},
              {"type", nameOf(property.type)},
              {"value", jsonOf(property.value)},
              {"default", jsonOf(property.fallback.value_or(Value{}))},
              {"overridden", property.overridden() || property.fault == PropertyFault::Undeclared},
              {"valid", property.fault == PropertyFault::None},
              {"from", nameOf(project, property.origin)}};
    if (property.typing != nullptr && !property.typing->custom.empty())
        json["propertyType"] = property.typing->custom;
    if (property.typing != nullptr)
        addSource(json, property.typing->source);
    if (property.fault != PropertyFault::None)
        json["reason"] = "The value " + property.reason;
    return json;
}

Json tileJson(const Scene& scene, const TileRef& tile) {
    const TileKind& kind = kindOf(*scene.project, tile);
    const Piece shown = pieceAt(kind.look, scene.presentation.moment, tile.spot.cell + scene.map().originShift);
    Json json{{"kind", "tile"},
              {"layer", scene.map().layers[tile.layer].name},
              {"cell", jsonOf(Vec2(tile.spot.cell))},
              {"position", jsonOf(scene.placementOf(tile.layer)(tile.spot.corner))},
              {"tileset", kind.tileset ? Json(scene.project->tilesets[*kind.tileset].name) : Json()},
              {"source", kind.tileset ? jsonOf(shown.rect.rect()) : Json()},
              {"flipX", kind.flip.x},
              {"flipY", kind.flip.y},
              {"flipDiagonal", kind.flip.diagonal}};
    for (const TileKey& key : kind.keys)
        json[std::string(key.name)] = jsonOf(key.value);
    return json;
}

Json cellJson(const Scene& scene, const CellRef& ref) {
    const CellType& type = typeOf(*scene.project, ref);
    const auto orNull = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    return {{"kind", "cell"},
            {"layer", scene.map().layers[ref.layer].name},
            {"cell", jsonOf(Vec2(ref.cell))},
            {"position", jsonOf(boundsOf(scene, ref).min)},
            {"value", type.value},
            {"name", orNull(type.name)},
            {"group", orNull(type.group)},
            {"color", type.color.hex()}};
}

Json entityJson(const Scene& scene, EntityRef ref) {
    const Entity& entity = scene.map().entities[ref.entity];
    const EntityDefinition* definition = scene.project->definitionOf(entity);
    Json json{{"kind", "entity"},
              {"layer", entity.layer ? Json(scene.map().layers[*entity.layer].name) : Json()},
              {"id", entity.id},
              {"name", entity.name},
              {"definition", definition != nullptr ? Json(definition->name) : Json()},
              {"position", jsonOf(entity.pose.position)}};
    if (definition != nullptr && definition->tags)
        json["tags"] = jsonOf(*definition->tags);
    if (const Figure* figure = entity.figure.get()) {
        json["shape"] = nameOf(figure->kind);
        json["box"] = jsonOf(boundsOf(scene, ref));
        json["rotation"] = jsonOf(entity.pose.rotation);
        json["visible"] = entity.visible;
        if (figure->lettering)
            json["text"] = figure->lettering->text;
        if (!figure->vertices.empty()) {
            Polygon points = outlineOf(scene, ref).front();
            points.resize(figure->vertices.size()); // a polyline's way back is left out
            json["points"] = pointsJson(points);
        }
    }
    return json;
}

Json colliderJson(const Scene& scene, const ColliderRef& ref) {
    const PlacedCollider placed = CollisionWorld(scene).place(ref);
    const Collider& collider = *placed.collider;
    Json json{{"kind", "collider"},
              {"name", collider.name},
              {"owner", match(ref.owner, [&](const auto& owner) { return describe(*scene.project, owner).kind; })},
              {"points", pointsJson(placed.points())},
              {"oneWay", collider.oneWay},
              {"physics", collider.group ? Json(scene.project->physics[*collider.group].name) : Json()}};
    if (scene.as) {
        json["blocks"] = blocks(*scene.project, collider, *scene.as);
        json["reason"] = explainBlocking(*scene.project, collider, scene.as);
    }
    return json;
}

} // namespace

Json itemJson(const Scene& scene, const Item& item) {
    const Map& map = scene.map();
    const Description description = describe(*scene.project, item);
    const auto plain = [&] {
        return Json{{"kind", description.kind},
                    {"id", description.id},
                    {"name", description.name},
                    {"type", description.type},
                    {"area", jsonOf(boundsOf(scene, item))}};
    };
    Json json = match(
        item, [&](const TileRef& ref) { return tileJson(scene, ref); },
        [&](const CellRef& ref) { return cellJson(scene, ref); }, [&](EntityRef ref) { return entityJson(scene, ref); },
        [&](const ColliderRef& ref) { return colliderJson(scene, ref); },
        [&](PictureRef ref) {
            return Json{
                {"kind", "image"}, {"layer", map.layers[ref.layer].name}, {"area", jsonOf(boundsOf(scene, ref))}};
        },
        [&](PointRef ref) {
            const Point& point = map.points[ref.point];
            return Json{{"kind", "point"},
                        {"id", point.id},
                        {"name", point.name},
                        {"type", point.type},
                        {"position", jsonOf(point.position)},
                        {"path", pointsJson(point.path)}};
        },
        [&](NodeRef ref) {
            Json node = plain();
            node["name"] = map.nodes[ref.node].name; // even if it is empty
            if (const std::string& group = map.nodes[ref.node].group; !group.empty())
                node["group"] = group;
            return node;
        },
        [&](const auto&) { return plain(); });
    json["properties"] = arrayOf(propertiesOf(*scene.project, item), [&](const ResolvedProperty& property) {
        return propertyJson(*scene.project, property);
    });
    addSource(json, description.source);
    return json;
}

void addRoles(Json& json, const RuleMatcher& matcher, const Item& item) {
    for (const Rule* rule : matcher.rulesInEffect(item))
        json["roles"].push_back({{"is", nameOf(rule->role)}, {"line", rule->line}});
}

} // namespace tilescope
