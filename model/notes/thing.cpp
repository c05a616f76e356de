#include "model/notes/thing.hpp"

#include "model/base/hash.hpp"
#include "model/base/lookup.hpp"
#include "model/base/overloaded.hpp"
#include "model/base/text.hpp"
#include "model/collision/world.hpp"
#include "model/inspect/appearance.hpp"
#include "model/inspect/description.hpp"
#include "model/inspect/pick.hpp"
#include "model/inspect/properties.hpp"
#include "model/inspect/table.hpp"

#include <fmt/core.h>

namespace tilescope {

namespace {

std::string pointsText(std::span<const Vec2> points) {
    std::string text;
    for (const Vec2 point : points)
        text += pointText(point) + " ";
    return text + ";";
}

std::string placeText(const Project& project, const Item& item) {
    std::string text;
    for (const Polygon& shape : outlineOf(Scene::of(project, mapOf(item).value()), item))
        text += pointsText(shape);
    return text;
}

/// By its rectangle rather than its number, since renumbering a sheet changes nothing.
std::string artText(const Project& project, const TileRef& tile) {
    const TileKind& kind = kindOf(project, tile);
    const Rect source = kind.onSheet().rect();
    return fmt::format("{} {} {} {}{}{}", kind.tileset ? project.tilesets[*kind.tileset].name : "",
                       pointText(source.min), pointText(source.max), kind.flip.x, kind.flip.y, kind.flip.diagonal);
}

std::string collidersText(std::span<const Collider> colliders) {
    std::string text;
    for (const Collider& collider : colliders)
        text += pointsText(collider.points) + (collider.oneWay ? "one-way" : "");
    return text;
}

std::string propertiesText(const Project& project, const Item& item) {
    std::vector<std::string> lines;
    for (const ResolvedProperty& property : propertiesOf(project, item))
        lines.push_back(property.name + "=" + textOf(property.value));
    std::ranges::sort(lines);
    return join(lines, "\n");
}

std::map<std::string, std::string> aspectsOf(const Project& project, const Item& item) {
    std::map<std::string, std::string> aspects{{"place", placeText(project, item)},
                                               {"properties", propertiesText(project, item)}};
    match(
        item,
        [&](const TileRef& tile) {
            aspects["art"] = artText(project, tile);
            aspects["colliders"] = collidersText(kindOf(project, tile).colliders());
        },
        [&](const CellRef& cell) { aspects["value"] = std::to_string(typeOf(project, cell).value); },
        [&](const ColliderRef& collider) { aspects["colliders"] = collidersText({&colliderOf(project, collider), 1}); },
        [&](EntityRef entity) {
            const EntityDefinition* definition = project.definitionOf(project.maps[entity.map].entities[entity.entity]);
            aspects["type"] = definition != nullptr ? definition->name : "";
            aspects["colliders"] = definition != nullptr ? collidersText(definition->colliders) : "";
        },
        [&](const auto&) { aspects["type"] = describe(project, item).type; });
    for (auto& [name, text] : aspects)
        text = fmt::format("{:08x}", static_cast<std::uint32_t>(hashMix(hashText(text), 0)));
    return aspects;
}

/// Those that only one of the two has, as from another release, say nothing.
std::vector<std::string> changedAspects(const Thing& before, const Thing& now) {
    std::vector<std::string> names;
    for (const auto& [name, hash] : before.aspects)
        if (const auto twin = now.aspects.find(name); twin != now.aspects.end() && twin->second != hash)
            names.push_back(name);
    return names;
}

} // namespace

Thing Thing::of(const Project& project, const Item& item) {
    const Description description = describe(project, item);
    return {std::string(description.kind), description.name, std::string(description.id), aspectsOf(project, item)};
}

std::string Thing::title() const {
    return fmt::format("{} {}", kind, inQuotes(name));
}

ThingFate ThingFate::of(const Project& project, const Thing& thing, Place place) {
    const auto isNamesake = [&](const Item& item) {
        const Description description = describe(project, item);
        return description.kind == thing.kind &&
               (thing.id.empty() ? description.name == thing.name : description.id == thing.id);
    };
    Scene scene = Scene::of(project, place.map);
    scene.layers.assign(scene.layers.size(), true);

    // A note's point is rounded, and so may lie just beside what was clicked.
    std::vector<Item> namesakes;
    for (const Vec2 point : {place.at, place.at + Vec2{-0.5, -0.5}, place.at + Vec2{0.5, -0.5},
                             place.at + Vec2{-0.5, 0.5}, place.at + Vec2{0.5, 0.5}}) {
        for (const Item& hit : pick(scene, point)) {
            // Some editors number their objects afresh, so what is alike in all else needs no id in common.
            if ((isNamesake(hit) || (!thing.id.empty() && describe(project, hit).kind == thing.kind)) &&
                changedAspects(thing, Thing::of(project, hit)).empty())
                return {hit};
            if (isNamesake(hit))
                namesakes.push_back(hit);
        }
    }
    const auto consider = [&](const Item& item) {
        if (isNamesake(item))
            namesakes.push_back(item);
    };
    for (const auto& [name, kind] :
         {std::pair{"entity", TableKind::Entities}, {"point", TableKind::Points}, {"node", TableKind::Nodes}})
        if (namesakes.empty() && thing.kind == name)
            forEachRow(project, kind, place.map, consider);
    for (ColliderRef own{MapRef{place.map}}; own.collider < scene.map().colliders.size(); ++own.collider)
        consider(own);
    if (namesakes.empty())
        return {};

    const Item nearest = std::ranges::min(
        namesakes, {}, [&](const Item& item) { return gapBetween(boundsOf(scene, item), Rect::around(place.at, 0)); });
    return {nearest, changedAspects(thing, Thing::of(project, nearest))};
}

} // namespace tilescope
