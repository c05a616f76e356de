#include "tests/support/ldtk_project.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tilescope::test {

namespace {

std::string levelJson(const std::string& name, std::size_t uid, Vec2 at) {
    return fmt::format(
        R"({{"identifier": "{0}", "iid": "{0}", "uid": {1}, "worldX": {2}, "worldY": {3}, "pxWid": 96, "pxHei": 32,
        "fieldInstances": [], "layerInstances": [
        {{"iid": "{0}/Things", "layerDefUid": 2, "entityInstances": []}},
        {{"iid": "{0}/Decor", "layerDefUid": 3, "gridTiles": []}},
        {{"iid": "{0}/Ground", "layerDefUid": 4, "intGridCsv": [0,0,0,0,0,0,0,0,0,0,0,0], "autoLayerTiles": []}},
        {{"iid": "{0}/Shade", "layerDefUid": 5, "autoLayerTiles": []}}]}})",
        name, uid, at.x, at.y);
}

std::string thenMore(const std::string& more) {
    return more.empty() ? "" : ", " + more;
}

} // namespace

LdtkProject::LdtkProject() {
    put(image, sheet());
    put(file,
        R"({"jsonVersion": "1.5.3", "worldLayout": "Free", "bgColor": "#102030", "defaultLevelBgColor": "#405060", "defs": {
      "tilesets": [{"identifier": "Brick", "uid": 1, "relPath": "art/brick.png", "pxWid": 54, "pxHei": 37,
                    "tileGridSize": 16, "spacing": 1, "padding": 2}],
      "layers": [
        {"identifier": "Things", "__type": "Entities", "uid": 2},
        {"identifier": "Decor", "__type": "Tiles", "uid": 3, "tilesetDefUid": 1},
        {"identifier": "Ground", "__type": "IntGrid", "uid": 4, "tilesetDefUid": 1,
         "autoRuleGroups": [{"rules": [{"size": 3, "chance": 1}]}],
         "intGridValues": [{"value": 2, "identifier": "water", "color": "#0000ff"},
                           {"value": 1, "identifier": "wall", "color": "#ff0000"}]},
        {"identifier": "Shade", "__type": "AutoLayer", "uid": 5, "tilesetDefUid": 1, "autoSourceLayerDefUid": 4}],
      "entities": [
        {"identifier": "Crate", "uid": 10, "width": 16, "height": 16, "color": "#00ff00", "tags": ["prop"], "fieldDefs": []},
        {"identifier": "Guard", "uid": 11, "width": 16, "height": 16, "pivotX": 0.5, "pivotY": 1, "renderMode": "Tile",
         "tileRect": {"tilesetUid": 1, "x": 19, "y": 19, "w": 16, "h": 16}}],
      "enums": [{"identifier": "Loot", "uid": 20, "values": [{"id": "Gold"}, {"id": "Key"}]}],
      "levelFields": []}, "levels": []})");
    addLevel("Hall", {0, 0});
}

std::string LdtkProject::pointerTo(LayerEntry layer, int level) {
    return fmt::format("/levels/{}/layerInstances/{}", level, static_cast<int>(layer));
}

LdtkProject& LdtkProject::with(const std::string& pointer, const std::string& json) {
    set(file, pointer, json);
    return *this;
}

LdtkProject& LdtkProject::merge(const std::string& pointer, const std::string& members) {
    const auto object = nlohmann::json::parse("{" + members + "}");
    for (const auto& member : object.items())
        with(pointer + "/" + member.key(), member.value().dump());
    return *this;
}

LdtkProject& LdtkProject::addLevel(const std::string& name, Vec2 at) {
    return with("/levels/-", levelJson(name, 100 + nlohmann::json::parse(get(file, "/levels")).size(), at));
}

LdtkProject& LdtkProject::paint(Cell cell, int value, int level) {
    return with(fmt::format("{}/intGridCsv/{}", pointerTo(Ground, level), cell.y * 6 + cell.x), std::to_string(value));
}

LdtkProject& LdtkProject::addTile(LayerEntry layer, Cell pixel, int tile, const std::string& more, int level) {
    return with(pointerTo(layer, level) + (layer == Decor ? "/gridTiles/-" : "/autoLayerTiles/-"),
                fmt::format(R"({{"px": [{}, {}], "src": [{}, {}], "t": {}{}}})", pixel.x, pixel.y, rectOf(tile).x,
                            rectOf(tile).y, tile, thenMore(more)));
}

LdtkProject& LdtkProject::place(const std::string& iid, Kind kind, Vec2 at, const std::string& more, int level) {
    return with(
        pointerTo(Things, level) + "/entityInstances/-",
        fmt::format(R"({{"iid": "{}", "defUid": {}, "px": [{}, {}]{}}})", iid, 10 + kind, at.x, at.y, thenMore(more)));
}

LdtkProject& LdtkProject::defineField(const std::string& type, const std::string& more) {
    return with("/defs/entities/0/fieldDefs/0",
                fmt::format(R"({{"identifier": "f", "uid": 30, "__type": "{}"{}}})", type, thenMore(more)));
}

std::string LdtkProject::setting(const std::string& json) {
    return fmt::format(R"("fieldInstances": [{{"defUid": 30, "__value": {}, "realEditorValues": [{{"params": []}}]}}])",
                       json);
}

std::string LdtkProject::refTo(const std::string& iid, const std::string& level) {
    return fmt::format(R"({{"entityIid": "{0}", "levelIid": "{1}", "layerIid": "{1}/Things"}})", iid, level);
}

LdtkProject& LdtkProject::withLevelFiles() {
    for (int level = 0; get(file, fmt::format("/levels/{}", level)) != "null"; ++level) {
        const std::string pointer = fmt::format("/levels/{}", level);
        put(fmt::format("keep/{}.ldtkl", level), get(file, pointer));
        merge(pointer, fmt::format(R"("layerInstances": null, "externalRelPath": "keep/{}.ldtkl")", level));
    }
    return *this;
}

} // namespace tilescope::test
