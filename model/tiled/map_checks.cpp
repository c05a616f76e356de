#include "model/tiled/map_checks.hpp"

#include "model/base/text.hpp"
#include "model/tiled/syntax.hpp"
#include "model/tiled/tilesets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <limits>
#include <set>
#include <unordered_set>

namespace tilescope::tiled {
namespace {

void checkTilesetRanges(const Project& project, const Map& map, const Field& root, FindingSink& sink) {
    const std::vector<Field> entries = listOf(root, "tileset", "tilesets");
    assert(entries.size() == map.tilesets.size());
    std::multimap<std::int64_t, std::size_t> byFirstGid;
    for (std::size_t entry = 0; entry < entries.size(); ++entry)
        byFirstGid.emplace(map.tilesets[entry].firstGid, entry);

    for (auto it = byFirstGid.begin(); it != byFirstGid.end() && std::next(it) != byFirstGid.end(); ++it) {
        const Tileset& tileset = project.tilesets[map.tilesets[it->second].tileset];
        const auto [nextGid, nextEntry] = *std::next(it);
        const std::int64_t lastGid = it->first + idCountOf(tileset) - 1;
        if (lastGid >= nextGid)
            sink.add(
                {Code::TilesetOverlap, entries[it->second].source(),
                 fmt::format(
                     R"(The gids of "{}" now run up to {}, but those of "{}" begin at {}, so a game may take a tile from the wrong one; open the map in Tiled and save it again)",
                     tileset.name, lastGid, project.tilesets[map.tilesets[nextEntry].tileset].name, nextGid),
                 tileset.name});
    }
}

Place placeIn(const Map& map, std::size_t mapIndex, const Entity& entity) {
    return {mapIndex, entity.pose.position + map.layers[*entity.layer].offset};
}

void checkIdCounter(const Map& map, std::size_t mapIndex, const Field& root, FindingSink& sink) {
    const std::int64_t next = root["nextobjectid"].integer({0, std::numeric_limits<std::uint32_t>::max()}, 0);
    for (const Entity& entity : map.entities)
        if (next > 0 && parseInteger(entity.id) >= next)
            sink.add({Code::IdCounter, entity.source.child("id"),
                      fmt::format("Object {} is not below \"nextobjectid\", which is {}, so Tiled will give its id to "
                                  "another object; raise the counter",
                                  entity.id, next),
                      "", entity.id, placeIn(map, mapIndex, entity)});
}

/// The checks that all formats share compare the ids of layers, but know of no groups among them.
void checkGroupIds(const Map& map, FindingSink& sink) {
    std::set<Id> ids;
    for (const Layer& layer : map.layers)
        ids.insert(layer.id);
    for (const LayerGroup& group : map.groups)
        if (!group.id.empty() && !ids.insert(group.id).second)
            sink.add({Code::IdDuplicate, group.source.child("id"),
                      fmt::format("The group \"{}\" has the id {}, as another layer does; give one a new id",
                                  group.name, group.id),
                      "layers", group.id});
}

void checkObjectRefs(const Map& map, std::size_t mapIndex, FindingSink& sink) {
    std::unordered_set<std::string_view> ids;
    for (const Entity& entity : map.entities)
        ids.insert(entity.id);
    const auto check = [&](const Properties& properties, const std::string& owner, std::optional<Place> place = {}) {
        for (const Property& property : properties)
            for (const Id& target : property.typing->targets)
                if (!ids.contains(target))
                    sink.add({Code::RefDangling, property.typing->source,
                              fmt::format("The property \"{}\" refers to object {}, which is not on the map; point it "
                                          "at one that is, or clear it",
                                          property.name, target),
                              property.name, owner, place});
    };
    check(map.properties, "");
    for (const LayerGroup& group : map.groups)
        check(group.properties, "layer " + group.name);
    for (const Layer& layer : map.layers)
        check(layer.properties, "layer " + layer.name);
    for (const Entity& entity : map.entities)
        check(entity.properties, entity.id, placeIn(map, mapIndex, entity));
}

} // namespace

void checkNumbers(const Project& project, std::size_t map, const Field& root, FindingSink& sink) {
    checkTilesetRanges(project, project.maps[map], root, sink);
    checkIdCounter(project.maps[map], map, root, sink);
    checkGroupIds(project.maps[map], sink);
    checkObjectRefs(project.maps[map], map, sink);
}

} // namespace tilescope::tiled
