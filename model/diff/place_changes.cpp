#include "model/diff/place_changes.hpp"

#include "model/diff/fact_text.hpp"
#include "model/inspect/refs.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

namespace tilescope {

namespace {

/// `value` is a point, or a list of them.
void shiftPoints(Value& value, Cell by) {
    auto* list = std::get_if<List>(&value);
    for (std::size_t index = 0; list != nullptr && index < list->items.size(); ++index) {
        if (auto* coordinate = std::get_if<std::int64_t>(&list->items[index]))
            *coordinate += index == 0 ? by.x : by.y;
        else
            shiftPoints(list->items[index], by);
    }
}

} // namespace

Vec2 contentShift(const Map& before, const Map& after) {
    if (after.entityIds != IdScope::Universal || !before.inWorld || !after.inWorld)
        return {0, 0};
    const Vec2 grown = after.frame.size() - before.frame.size();
    const Vec2 moved = after.inWorld->at - before.inWorld->at;
    return {grown.x == -moved.x ? grown.x : 0, grown.y == -moved.y ? grown.y : 0};
}

Cell cellShift(const Map& before, const Map& after, std::size_t layer) {
    return rounded(contentShift(before, after) / after.layers[layer].lattice.cellSize);
}

void shiftEntities(FactList& entities, const Map& before, const Map& after) {
    const Vec2 shift = contentShift(before, after);
    for (std::size_t index = 0; shift != Vec2{0, 0} && index < entities.size(); ++index) {
        Facts& facts = entities[index];
        *facts.position += shift;
        facts.area = facts.area.moved(shift);
        for (Property& property : facts.properties)
            if (property.typing &&
                (property.typing->type == PropertyType::Point || property.typing->itemType == PropertyType::Point))
                shiftPoints(property.value,
                            rounded(shift / before.layers[*before.entities[index].layer].lattice.cellSize));
    }
}

void comparePlaces(const Project& before, const Project& after, std::span<const Pairing> maps, ChangeLog& log) {
    const auto logMove = [&](const Pairing& pair, std::string aspect, Value old, Value now) {
        const Map& map = after.maps[*pair.after];
        log.add(
            {.kind = "map", .id = map.id, .name = map.name, .aspect = std::move(aspect), .item = MapRef{*pair.after}},
            ChangeType::Moved, std::move(old), std::move(now));
    };
    const auto logPlaces = [&](const Pairing& pair) {
        logMove(pair, "", exactText(before.maps[*pair.before].inWorld->at),
                exactText(after.maps[*pair.after].inWorld->at));
    };

    std::map<std::pair<std::size_t, std::size_t>, std::vector<Pairing>> rows;
    for (const Pairing& pair : maps) {
        if (!pair.before || !pair.after || !before.maps[*pair.before].inWorld || !after.maps[*pair.after].inWorld)
            continue;
        const WorldPlace& old = *before.maps[*pair.before].inWorld;
        const WorldPlace& now = *after.maps[*pair.after].inWorld;
        if (old.depth != now.depth)
            logMove(pair, "depth", std::int64_t{old.depth}, std::int64_t{now.depth});
        const bool wasLinear = before.worlds[old.world].isLinear;
        const bool isLinear = after.worlds[now.world].isLinear;
        if (wasLinear && isLinear)
            rows[{old.world, now.world}].push_back(pair);
        else if (wasLinear != isLinear && old.at != now.at)
            logPlaces(pair);
    }
    for (const auto& [worlds, row] : rows)
        for (const std::size_t moved : reordered(row))
            logPlaces(row[moved]);
}

void matchEntitiesAcrossMaps(std::vector<Change>& changes, const Edition& before, const Edition& after) {
    const auto isEntity = [&](const Change& change, ChangeType type) {
        return change.kind == "entity" && change.type == type && !change.id.empty() &&
               after.project.maps[*change.mapIndex].entityIds == IdScope::Universal;
    };
    std::set<Id> gone;
    for (const Change& change : changes)
        if (isEntity(change, ChangeType::Removed))
            gone.insert(change.id);

    std::set<Id> moved;
    ChangeLog log(before.project, after.project);
    for (const Change& change : changes) {
        if (!isEntity(change, ChangeType::Added) || !gone.contains(change.id))
            continue;
        const auto origin = resolveRef(before.project, 0, change.id);
        const auto* old = origin ? std::get_if<EntityRef>(&*origin) : nullptr;
        if (old == nullptr || !moved.insert(change.id).second)
            continue;
        const auto now = std::get<EntityRef>(*change.item);
        Facts oldFacts = entityFacts(before, Scene::of(before.project, old->map), old->entity);
        Facts newFacts = entityFacts(after, Scene::of(after.project, now.map), now.entity);
        const auto takePlace = [](const Edition& edition, std::size_t map, Facts& facts) {
            return fmt::format("{} {}", edition.project.maps[map].name,
                               exactText(*std::exchange(facts.position, std::nullopt)));
        };
        log.add(change, ChangeType::Moved, takePlace(before, old->map, oldFacts), takePlace(after, now.map, newFacts))
            .aspect = "map";
        log.compare("entity", {oldFacts}, {newFacts}, {.map = change.map, .mapIndex = change.mapIndex});
    }
    std::erase_if(changes, [&](const Change& change) {
        return (isEntity(change, ChangeType::Added) || isEntity(change, ChangeType::Removed)) &&
               moved.contains(change.id);
    });
    log.moveTo(changes);
}

} // namespace tilescope
