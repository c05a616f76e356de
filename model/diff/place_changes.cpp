#include "model/diff/place_changes.hpp"

#include "model/diff/fact_text.hpp"
#include "model/inspect/refs.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

namespace tilescope {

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
