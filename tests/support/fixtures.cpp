#include "tests/support/test_project.hpp"

#include <fmt/core.h>

namespace tilescope::test {
namespace {

std::string withComma(const std::string& members) {
    return members.empty() ? "" : ", " + members;
}

} // namespace

LostProject::LostProject() {
    put(manifest,
        R"({"version": "2.1", "name": "Cave", "resources": {"tilesets": ["tilesets/Rock.lostset"], "maps": ["maps/Cave.lostmap"],
        "entities": ["entities/Gate.lostentity", "entities/Gem.lostentity"]},
        "physicsLayers": [{"index": 0, "name": "World", "collidesWith": [1]}, {"index": 1, "name": "Hero", "collidesWith": [0]},
                          {"index": 7, "name": "Spirit", "collidesWith": []}]})");
    put(map, R"({"version": "7.2", "id": 1, "name": "Cave", "entities": [], "points": [], "colliders": [], "layers": [
        {"id": 1, "name": "Ground", "type": "tile", "mode": "grid", "tileWidth": 16, "tileHeight": 16, "chunks": {},
         "chunkWidth": 8, "chunkHeight": 8, "tint": {"r": 255, "g": 255, "b": 255, "a": 255}},
        {"id": 2, "name": "Props", "type": "tile", "mode": "free", "tileWidth": 16, "tileHeight": 16, "tiles": []},
        {"id": 3, "name": "Actors", "type": "entity"}]})");
    put(tileset,
        R"({"version": "1.0", "id": 5, "name": "Rock", "order": 1, "imagePath": "resources/Rock.png", "tileWidth": 16, "tileHeight": 16,
        "tiles": [{"x": 0, "y": 0, "colliders": [{"points": [{"x": 0, "y": 0}, {"x": 16, "y": 0}, {"x": 16, "y": 16}, {"x": 0, "y": 16}]}]},
                  {"x": 16, "y": 0, "colliders": [{"points": [{"x": 0, "y": 16}, {"x": 16, "y": 16}, {"x": 16, "y": 6}]}]}]})");
    put(gate, R"({"id": 9007199254740993, "name": "Gate", "type": "exit", "colliders": [],
        "sprites": [{"tilesetId": 5, "rect": {"x": 32, "y": 0, "width": 16, "height": 32}, "origin": {"x": 0.5, "y": 1}}],
        "properties": [{"name": "sign", "type": "string", "default": "012"}, {"name": "mass", "type": "number", "default": "1.5"},
            {"name": "bolts", "type": "integer", "default": "2"}, {"name": "pace", "type": "float", "default": "0.5"},
            {"name": "shut", "type": "boolean", "default": "true"}, {"name": "metal", "type": "enum", "default": "tin", "options": ["tin", "gold"]},
            {"name": "paint", "type": "color", "default": "#f80"}, {"name": "leadsTo", "type": "ref", "default": ""}]})");
    put(gem, R"({"id": 9007199254740992, "name": "Gem", "sprites": [{"textureId": 77, "animation": "shine"}]})");
    put("index.json",
        R"({"resources": [{"id": "tex_77", "name": "Gem", "path": "sprites/Gem_77.png", "tileWidth": 16, "tileHeight": 16,
        "imageWidth": 14, "imageHeight": 10, "packed": true}], "animationFiles": [{"name": "Gem", "path": "animations/Gem_77.lostanim"}]})");
    put(clips,
        R"({"animations": [{"name": "shine", "loop": true, "durationMs": 300, "tracks": [{"type": "sprite", "keys": [
        {"timeMs": 0, "spritesheetId": "tex_77", "rect": {"x": 0, "y": 0, "width": 10, "height": 10}, "trim": {"x": 1, "y": 3}},
        {"timeMs": 100, "spritesheetId": "tex_77", "rect": {"x": 10, "y": 0, "width": 4, "height": 8}, "trim": {"x": 7, "y": 2}}]}]}]})");
    put(image, pattern({64, 32}));
    put("sprites/Gem_77.png", pattern({14, 10}, 1));
}

LostProject& LostProject::paint(Cell cell, LostTileId id) {
    const std::string chunk = fmt::format("/layers/0/chunks/{},{}", floorDiv(cell.x, 8), floorDiv(cell.y, 8));
    if (get(map, chunk) == "null")
        set(map, chunk, "[" + join(std::vector<std::string>(64, "0")) + "]");
    set(map, fmt::format("{}/{}", chunk, floorMod(cell.y, 8) * 8 + floorMod(cell.x, 8)), std::to_string(id.encode()));
    return *this;
}

LostProject& LostProject::place(int id, const char* definition, Vec2 at, const std::string& more) {
    set(map, "/entities/-",
        fmt::format(R"({{"id": {}, "entityDefId": {}, "layerId": 3, "x": {}, "y": {}{}}})", id, definition, at.x, at.y,
                    withComma(more)));
    return *this;
}

TilemapProject::TilemapProject() {
    put("settings.json", R"({"data_path": "data"})");
    put(map, R"({"meta": {"tile_size": "16;16", "map_size": "10;10", "version": "1.1"}, "resources": {"tilesets": [
        {"path": "../../art/soil.png", "tile_count": 8, "firstgid": 0},
        {"path": "../../art/pond.png", "tile_count": 3, "firstgid": 8, "animation": {"frame_count": 3, "frame_duration_ms": 100, "frame_stride": 1}},
        {"path": "../../art/oak.png", "type": "object", "tile_count": 2, "firstgid": 11}]},
        "data": {"layers": [{"name": "Floor", "type": "tile", "z_index": 0, "tiles": {}}, {"name": "Things", "type": "object", "z_index": 1, "objects": {}}]}})");
    put(nodes, R"({"version": 2, "nodes": []})");
    put(shapes, R"({"tileset_name": "soil", "tile_size": [16, 16], "tiles": {
        "4": {"tile_id": 4, "shapes": [{"vertices": [[0, 0], [16, 0], [16, 16], [0, 16]]}]},
        "5": {"tile_id": 5, "shapes": [{"vertices": [[0, 16], [16, 16], [16, 6]]}]}}})");
    put(character,
        R"({"name": "scout", "shape": {"type": "rectangle", "width": 10, "height": 14, "offset": [3, 2]}, "properties": {}})");
    put(clips,
        R"({"spritesheet_path": "../../art/scout.png", "tile_size": [16, 16], "grid_offset": [2, 4], "animations": {
        "dash": {"frames": [{"variant_id": 0, "duration_ms": 80}, {"variant_id": 3, "duration_ms": 40}]}}})");
    put("art/soil.png", pattern({64, 32}));
    put("art/pond.png", pattern({48, 16}, 1));
    put("art/oak.png", pattern({24, 40}, 2));
    put("art/scout.png", pattern({34, 36}, 3));
}

TilemapProject& TilemapProject::paint(Cell cell, int variant, int ttype, const std::string& more) {
    set(map, fmt::format("/data/layers/0/tiles/{};{}", cell.x, cell.y),
        fmt::format(R"({{"pos": "{};{}", "ttype": {}, "variant": {}{}}})", cell.x, cell.y, ttype, variant,
                    withComma(more)));
    return *this;
}

TilemapProject& TilemapProject::place(int key, int ttype, PixelRect area, const std::string& more) {
    set(map, fmt::format("/data/layers/1/objects/{}", key),
        fmt::format(R"({{"area": {{"x": {}, "y": {}, "w": {}, "h": {}}}, "ttype": {}, "variant": 0{}}})", area.x,
                    area.y, area.width, area.height, ttype, withComma(more)));
    return *this;
}

TilemapProject& TilemapProject::emit(const std::string& settings) {
    set(nodes, "/nodes/-",
        fmt::format(R"({{"node_id": "n1", "name": "Spray", "node_type": "particle_emitter",
        "area": {{"x": 80, "y": 90, "w": 40, "h": 20}}, "properties": {{{}}}}})",
                    settings));
    return *this;
}

std::string flipMembers(Flip flip) {
    return fmt::format(R"("flip_h": {}, "flip_v": {}, "flip_d": {})", flip.x, flip.y, flip.diagonal);
}

} // namespace tilescope::test
