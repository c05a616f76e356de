#include "model/checks/baseline.hpp"
#include "model/checks/check.hpp"
#include "tests/support/drawn_game.hpp"
#include "tests/support/ldtk_project.hpp"
#include "tests/support/test_project.hpp"
#include "tests/support/tiled_project.hpp"

#include <fmt/format.h>

#include <set>

// One input for each code, or more where a code has several causes.
namespace tilescope::test {
namespace {

using enum Code;

/// Setting `pointer` in `file` to `json` raises `code` in that file. With no `json` the value is removed, and with no
/// `pointer` the file is replaced by those bytes, or deleted.
struct Damage {
    Code code;
    const char* file;
    const char* pointer;
    const char* json;
    /// Where the finding is, if not in `file`.
    const char* foundIn = nullptr;
};

constexpr auto lostDamage = std::to_array<Damage>({
    {JsonInvalid, L::gem, nullptr, "{\n,"},
    {FieldInvalid, L::map, "/entities/0/y", "true"},
    {FileMissing, L::image, nullptr, nullptr, L::tileset},
    {ImageInvalid, L::image, nullptr, "text"},
    {PathEscapes, L::tileset, "/imagePath", R"("C:\\art\\Rock.png")"},
    {PathCase, L::manifest, "/resources/maps/0", R"("Maps/cave.lostmap")"},
    {PathBackslash, L::manifest, "/resources/maps/0", R"("maps\\Cave.lostmap")"},
    {FileUnlisted, "tilesets/Old.lostset", nullptr, "{}"},
    {FileName, L::tileset, "/name", R"("Stone")"},
    {FileUnused, "resources/Spare.png", nullptr, "unread"},
    {VersionUnknown, L::manifest, "/version", R"("3.0")"},
    {IdDuplicate, L::map, "/layers/1/id", "1"},
    {LayerTypeUnknown, L::map, "/layers/1/type", R"("sound")"},
    {BlendUnknown, L::map, "/layers/0/blendMode", R"("dodge")"},
    {ChunkInvalid, L::map, "/layers/0/chunks/0,0/5", "-1"},
    {TileTilesetMissing, L::map, "/layers/0/chunks/0,0/5", "8589934592"},
    {TileOutsideImage, L::gate, "/sprites/0/rect/x", "60"},
    {TileOffGrid, L::map, "/layers/0/chunks/0,0/5", "4294967299"},
    {EntityDefinitionMissing, L::map, "/entities/0/entityDefId", "4"},
    {EntityLayerMissing, L::map, "/entities/0/layerId", "4"},
    {SpriteOrigin, L::gate, "/sprites/0/origin/y", "32"},
    {PropertyInvalid, L::map, "/entities/0/properties", R"({"shut": "maybe"})"},
    {PropertyUndeclared, L::map, "/entities/0/properties", R"({"old": "1"})"},
    {RefDangling, L::map, "/entities/0/properties", R"({"leadsTo": "404"})"},
    {PhysicsLayerUndefined, L::tileset, "/tiles/0/colliders/0/physicsLayer", "3"},
    {PhysicsOneSided, L::manifest, "/physicsLayers/2/collidesWith", "[1]"},
    {PolygonDegenerate, L::tileset, "/tiles/1/colliders/0/points/2", nullptr},
    {PolygonSelfCrossing, L::tileset, "/tiles/1/colliders/0/points/-", R"({"x": 15, "y": 16.4})"},
    {ColliderOutsideTile, L::tileset, "/tiles/1/colliders/0/points/2/y", "-1"},
    {AnimationMissing, L::gem, "/sprites/0/textureId", "78"},
    {FrameOutsideSheet, L::clips, "/animations/0/tracks/0/keys/1/rect/x", "11"},
    {SheetSize, "index.json", "/resources/0/imageHeight", "11"},
    {TrimOutsideFrame, L::clips, "/animations/0/tracks/0/keys/0/trim/x", "7"},
    {KeyAfterEnd, L::clips, "/animations/0/durationMs", "99"},
    {ClipZeroDuration, L::clips, "/animations/0/durationMs", "0"},
    {TileFramesUnknown, L::tileset, "/tiles/0/frames", "[1, 2]"},
    {LayerParallaxCollides, L::map, "/layers/0/parallaxX", "0.5"},
    {EntityFarOutside, L::map, "/entities/0/x", "90000"},
    {PolygonRepeatedVertex, L::tileset, "/tiles/0/colliders/0/points/-", R"({"x": 0, "y": 0})"},
    {SpawnInSolid, L::map, "/points/-", R"({"id": 4, "type": "spawn", "x": 8, "y": 8})"},
    {KeyAfterEnd, L::clips, "/animations/0/durationMs", "100"},
    // The other ways in which a subject or an instance is spelled.
    {PolygonDegenerate, L::map, "/colliders/-", R"({"id": 3, "points": []})"},
    {PolygonDegenerate, L::map, "/colliders/-", R"({"id": 3, "name": "Wall", "points": []})"},
    {PolygonDegenerate, L::gate, "/colliders/-", R"({"points": []})"},
    {PhysicsLayerUndefined, L::map, "/colliders/-", R"({"physicsLayer": 3, "points": []})"},
    {PhysicsLayerUndefined, L::gate, "/colliders/-", R"({"physicsLayer": 3, "points": []})"},
    {PhysicsLayerUndefined, L::manifest, "/physicsLayers/2/collidesWith", "[3]"},
    {IdDuplicate, L::map, "/entities/1/id", "8"},
    {IdDuplicate, L::gem, "/id", L::gateId},
    {IdDuplicate, L::map, "/points", R"([{"id": 1, "x": 0, "y": 0}, {"id": 1, "x": 0, "y": 0}])"},
    {IdDuplicate, L::map, "/colliders", R"([{"id": 1, "points": []}, {"id": 1, "points": []}])"},
    {ChunkInvalid, L::map, "/layers/0/chunks/a", "[]"},
    {ChunkInvalid, L::map, "/layers/0/chunks/1,1", "[]"},
    {PropertyInvalid, L::gate, "/properties/2/default", R"("many")"},
    {FrameOutsideSheet, L::tileset, "/tiles/0/frames", R"([{"x": 99, "y": 0, "durationMs": 5}])"},
});

constexpr auto tilemapDamage = std::to_array<Damage>({
    {JsonBom, "data/maps/b.json", nullptr, "\xEF\xBB\xBF{\"meta\": {\"tile_size\": \"8;8\"}, \"data\": {}}"},
    {FieldInvalid, T::map, "/data/layers/0/tiles/0;0/variant", "4.0"},
    {FieldInvalid, T::map, "/data/layers/0/name", nullptr},
    {FieldInvalid, T::nodes, "/nodes/0/properties/spread", R"("wide")"},
    {LimitExceeded, T::map, "/resources/tilesets/1/animation/frame_count", "5000"},
    {PathRootOnly, T::map, "/resources/tilesets/0/path", R"("art/soil.png")"},
    {ScaleInvalid, T::map, "/meta/render_scale", "0.05"},
    {PointFractional, T::map, "/meta/tile_size", R"("16.0;16.0")"},
    {LayerNameDuplicate, T::map, "/data/layers/1/name", R"("Floor")"},
    {LayerContent, T::map, "/data/layers/0/type", R"("object")"},
    {LayerHiddenCollides, T::map, "/data/layers/0/visible", "false"},
    {PlacementSkipped, T::map, "/data/layers/-",
     R"({"name": "Sky", "type": "image", "z_index": 5, "image_placements": [{"pid": 0}]})"},
    {TilesetCount, T::map, "/resources/tilesets/2/tile_count", "9"},
    {TilesetCount, T::map, "/resources/tilesets/1/firstgid", "9"},
    {TileOutsideImage, T::map, "/data/layers/1/objects/1/area/w", "25"},
    {TilePosition, T::map, "/data/layers/0/tiles/1;0/pos", R"("7;7")"},
    {TileDuplicate, T::map, "/data/layers/0/tiles/1;0/pos", R"("0;0")"},
    {TileGid, T::map, "/data/layers/0/tiles/0;0/gid", "5"},
    {FlipNotBoolean, T::map, "/data/layers/0/tiles/0;0/flip_h", R"("false")"},
    {PhysicsOneSided, T::character, "/properties/collision_mask", "2", T::shapes},
    {PhysicsBits, T::character, "/properties/collision_layer", "3"},
    {PolygonConcave, T::shapes, "/tiles/5/shapes/0/vertices/-", "[10, 14]"},
    {PolygonInvertedNormal, T::shapes, "/tiles/5/shapes/0/vertices",
     "[[0, 0], [2, 0], [2, 14], [16, 14], [16, 16], [0, 16]]"},
    {ColliderSeam, T::shapes, "/tiles/4/shapes/0/vertices/0", "[0, 0.5]", T::map},
    {OneWaySlope, T::shapes, "/tiles/5/shapes/0/one_way", "true"},
    {CollisionGhost, T::shapes, "/tiles/0", R"({"tile_id": 0, "shapes": [{"vertices": [[0, 0], [8, 0], [0, 8]]}]})",
     T::map},
    {CollisionGids, T::map, "/resources/tilesets/0/tile_count", nullptr},
    {CollisionName, T::shapes, "/tileset_name", R"("mud")"},
    {CollisionTileSize, T::shapes, "/tile_size", "[32, 32]"},
    {CollisionKey, T::shapes, "/tiles/5/tile_id", "6"},
    {CollisionKey, T::shapes, "/tiles/80", R"({"tile_id": 80})"},
    {ObjectCollision, "data/collision/oak.object_collision.json", nullptr, R"({"tileset_name": "oak", "regions": {
        "a": {"region_rect": [0, 0, 8, 8], "shapes": [{"vertices": [[0, 0], [8, 0], [0, 8]]}]},
        "b": {"region_rect": [8, 8, 8, 8], "shapes": [{"vertices": [[0, 0], [8, 0], [0, 8]]}]}}})",
     T::map},
    {CharacterOffset, T::character, "/shape",
     R"({"type": "polygon", "vertices": [[0, 0], [8, 0], [0, 8]], "offset": [1, 0]})"},
    {AnimationMissing, T::map, "/data/layers/0/tiles/0;0/properties", R"({"anim_clip": "none"})"},
    {AnimationInvalid, T::map, "/data/layers/1/objects/1/animation", R"({"frame_count": 1})"},
    {AnimationStride, T::map, "/resources/tilesets/1/animation/frame_stride", nullptr},
    {FrameOutsideSheet, T::map, "/resources/tilesets/1/animation/frame_stride", "2"},
    {ClipValue, "data/animations/soil.tanim.json", nullptr, R"({"clips": {"a": {"mode": "random", "frames": []}}})"},
    {MarkerOutOfRange, T::clips, "/animations/dash/markers", R"([{"name": "hit", "frame_index": 2}])"},
    {NodeMalformed, T::nodes, "/nodes/0/area/w", nullptr},
    {NodesNotFound, "settings.json", "/nodes_path", R"("spots")", "data/spots/field.nodes.json"},
    {NodesAmbiguous, "data/maps/field.nodes.json", nullptr, R"({"nodes": []})"},
    {EmitterValue, T::nodes, "/nodes/0/properties/spread", "400"},
    {EmitterCapped, T::nodes, "/nodes/0/properties/max_particles", "3"},
    {EmitterDirection, T::nodes, "/nodes/0/properties/direction", "-90"},
    {EmitterIdle, T::nodes, "/nodes/0/properties/spawn_rate", "0"},
    {EmitterFade, T::nodes, "/nodes/0/properties",
     R"({"alpha_fade": "fade_in", "start_color_a": 0, "end_color_a": 9})"},
    {GameDiffers, T::map, "/meta/render_scale", "1.1"},
    {GameDiffers, T::nodes, "/nodes/0/properties", R"({"particle_shape": "star", "rotation_speed": 5})"},
    {GameDiffers, T::map, "/data/layers/1/z_index", nullptr},
    {CollisionMissing, T::shapes, nullptr, nullptr, T::map},
    {AreaEmpty, T::nodes, "/nodes/-", R"({"node_id": "n2", "name": "", "area": {"x": 0, "y": 0, "w": 0, "h": 1}})"},
    {EmitterInvisible, T::nodes, "/nodes/0/properties", R"({"start_color_a": 0, "end_color_a": 0})"},
    {EmitterKey, T::nodes, "/nodes/0/properties/SpawnRate", "5"},
    {CollisionOverwritten, T::map, "/data/layers/-",
     R"({"name": "Grass", "type": "tile", "z_index": 2, "tiles": {"0;0": {"pos": "0;0", "ttype": 0, "variant": 1}}})"},
    {GameDiffers, T::map, "/data/layers/0/properties", R"({"collision_enabled": false})"},
    // The other ways in which a subject or an instance is spelled.
    {GameDiffers, T::map, "/data/layers/0/opacity", "0.5"},
    {GameDiffers, T::map, "/data/layers/0/tiles/0;0/flip_h", "true"},
    {GameDiffers, T::map, "/data/layers/0/tiles/0;0/pos", R"("-1;0")"},
    {GameDiffers, T::map, "/resources/tilesets/1/animation/animation_mode", R"("random_start_times")"},
    {GameDiffers, T::map, "/data/layers/1/objects/1/area/w", "20"},
    {GameDiffers, T::map, "/meta/render_scale", "2", T::nodes},
    {TileTilesetMissing, T::map, "/data/layers/0/tiles/0;0/ttype", "9"},
    {TileTilesetMissing, T::map, "/data/layers/0/tiles/0;0/ttype", R"("mud.png")"},
    {TileTilesetMissing, T::map, "/data/layers/1/objects/1/ttype", "9"},
    {FrameOutsideSheet, T::map, "/data/layers/1/objects/1/animation", R"({"frame_count": 2, "frame_duration_ms": 5})"},
    {PolygonDegenerate, T::character, "/shape/width", "0"},
    {PolygonDegenerate, "data/collision/oak.object_collision.json", nullptr,
     R"({"tileset_name": "oak", "regions": {"a": {"region_rect": [0, 0, 8, 8], "shapes": [{"vertices": []}]}}})"},
    {PolygonDegenerate, "data/character_collision/scout.hitbox.json", nullptr,
     R"({"character_name": "scout", "clips": {"dash": {"hits": [{"frames": [0, 0], "shapes": [{"type": "polygon", "vertices": []}]}]}}})"},
    {IdDuplicate, T::nodes, "/nodes/-", R"({"node_id": "n1", "name": "", "area": {"x": 0, "y": 0, "w": 1, "h": 1}})"},
});

TestProject furnishedLost() {
    return LostProject().paint({0, 0}, {0, 0, 1}).place(8, L::gateId, {40, 40}).place(9, L::gemId, {80, 0});
}

TestProject furnishedTilemap() {
    return TilemapProject().paint({0, 0}, 4).paint({1, 0}, 4).paint({5, 5}, 0, 1).place(1, 2, {64, 0, 24, 40}).emit("");
}

TestProject damaged(TestProject project, const Damage& damage) {
    if (damage.pointer != nullptr)
        damage.json != nullptr ? project.set(damage.file, damage.pointer, damage.json)
                               : project.remove(damage.file, damage.pointer);
    else
        damage.json != nullptr ? project.put(damage.file, damage.json) : project.erase(damage.file);
    if (damage.code == NodesNotFound)
        project.rename(T::nodes, damage.foundIn);
    return project;
}

/// The gate leads to an id that two other maps have.
TestProject withTwinMaps() {
    TestProject project = L().place(8, L::gateId, {0, 0}, R"("properties": {"leadsTo": "50"})");
    for (const std::string number : {"2", "3"}) {
        const std::string file = "maps/" + number + ".lostmap";
        project.put(file, L().place(50, L::gemId, {0, 0}).files.at(L::map))
            .set(file, "/id", number)
            .set(L::manifest, "/resources/maps/-", inQuotes(file));
    }
    return project;
}

std::vector<std::pair<Code, D>> ldtkDamage() {
    const auto twoCrates = [](const char* secondIid) {
        return D().addLevel("Yard", {200, 0}).place("a", D::Crate, {0, 0}).place(secondIid, D::Crate, {0, 0}, "", 1);
    };
    const auto crateWith = [](const char* type, const std::string& value) {
        return D().defineField(type).place("a", D::Crate, {0, 0}, D::setting(value));
    };
    const auto touching = [](const char* neighbours) {
        return D().addLevel("Yard", {96, 0}).with("/levels/0/__neighbours", neighbours);
    };
    return {
        {IdDuplicate, twoCrates("a")},
        {IdDuplicate, twoCrates("b").with("/levels/1/uid", "100")},
        {VersionUnknown, D().with("/jsonVersion", R"("1.6.0")")},
        {MapOverlap, D().addLevel("Yard", {80, 0})},
        {NeighboursStale, touching("[]")},
        {NeighboursStale, touching(R"([{"levelIid": "Yard", "dir": "w"}, {"levelIid": "Gone", "dir": "n"}])")},
        {TocStale,
         twoCrates("b")
             .with("/defs/entities/0/exportToToc", "true")
             .with(
                 "/toc",
                 R"([{"instancesData": [{"iids": {"entityIid": "a"}, "worldX": 9}, {"iids": {"entityIid": "c"}}]}])")},
        {LayerDataInvalid, D().with(D::pointerTo(D::Ground) + "/intGridCsv/-", "1")},
        {CellUndefined, D().paint({1, 1}, 9)},
        {TileTilesetMissing, D().addTile(D::Decor, {0, 0}, 0).with("/defs/layers/1/tilesetDefUid", "null")},
        {TileTilesetMissing,
         D().place("a", D::Guard, {8, 16}, R"("__tile": {"tilesetUid": 9, "x": 0, "y": 0, "w": 8, "h": 8})")},
        {TileOutsideImage, D().addTile(D::Decor, {0, 0}, 9)},
        {SheetSize, D().with("/defs/tilesets/0/pxWid", "71")},
        {FileMissing, crateWith("FilePath", R"("gone.ogg")")},
        {EntityDefinitionMissing, D().place("a", D::Crate, {0, 0}, R"("defUid": 99, "__identifier": "Gone")")},
        {EntityOutside, D().place("a", D::Crate, {120, 0})},
        {EntityOutside, crateWith("Point", R"({"cx": 6, "cy": 0})")},
        {EntityLimit, twoCrates("b").merge("/defs/entities/0", R"("maxCount": 1, "limitScope": "PerWorld")")},
        {EntityConstraint, twoCrates("b").with("/defs/entities/0/minWidth", "32")},
        {EntityConstraint, twoCrates("b").with("/defs/layers/0/excludedTags", R"(["prop"])")},
        {PropertyInvalid, crateWith("LocalEnum.Loot", R"("Axe")")},
        {PropertyUndeclared, D().place("a", D::Crate, {0, 0}, D::setting("1"))},
        {TypeMissing, D().defineField("ExternEnum.Gone")},
        {RefDangling, crateWith("EntityRef", D::refTo("gone", "?"))},
        {EngineLimit, D().with("/defs/layers/1/gridSize", "8")},
        {EngineLimit, D().with("/defs/tilesets/0/relPath", "null")}};
}

/// Each damage with the project that has it.
std::vector<std::pair<Damage, TestProject>> allDamage() {
    TestProject twoTilesets = furnishedLost();
    twoTilesets.put("tilesets/Sand.lostset", twoTilesets.files.at(L::tileset));
    const Damage order{TilesetOrder, L::manifest, "/resources/tilesets/-", R"("tilesets/Sand.lostset")",
                       "tilesets/Sand.lostset"};
    std::vector<std::pair<Damage, TestProject>> all{{order, damaged(twoTilesets, order)}};
    const auto add = [&](Code code, const char* file, const TestProject& project) {
        all.emplace_back(Damage{code, file, nullptr, nullptr}, project);
    };
    add(PathUnicode, L::tileset,
        furnishedLost().rename(L::image, "Roc\u0327k.png").set(L::tileset, "/imagePath", R"("Ro\u00e7k.png")"));
    add(MapMissing, L::manifest, furnishedLost().erase(L::map).set(L::manifest, "/resources/maps", "[]"));
    add(TilesetSpacing, L::tileset, furnishedLost().put(L::image, pattern({67, 33})));
    add(FrameBlank, L::clips, furnishedLost().put("sprites/Gem_77.png", Image::blank({14, 10})));
    add(FloorHole, T::map, T().paint({0, 0}, 4).paint({1, 0}, 1).paint({2, 0}, 4));
    add(NumberNotFinite, T::nodes, furnishedTilemap().put(T::nodes, R"({"nodes": [
        {"node_id": "n", "name": "", "area": {"x": 0, "y": 0, "w": 1, "h": 1}, "properties": {"range": Infinity}}]})"));
    add(RefAmbiguous, L::map, withTwinMaps());
    const char* const yard = TiledProject::map;
    add(XmlInvalid, yard, TiledProject().edit("</map>", ""));
    add(LayerDataInvalid, yard, TiledProject().paint("0"));
    add(TilesetOverlap, yard,
        TiledProject().edit("<layer", R"(<tileset firstgid="5" source="../tiles/stone.tsx"/><layer)"));
    add(IdCounter, yard, TiledProject().place(R"(<object id="50"/>)"));
    add(TypeMissing, yard,
        TiledProject().withTypes().addLayers(
            R"(<properties><property name="a" type="class" propertytype="Gone"/></properties>)"));
    add(MapOverlap, TiledProject::world, TiledProject().withNeighbour({40, 0}));
    add(FeatureUnsupported, yard, TiledProject().edit("orthogonal", "oblique"));
    add(RefDangling, yard,
        TiledProject().addLayers(R"(<properties><property name="a" type="object" value="4"/></properties>)"));
    add(TileOutsideImage, yard, TiledProject().paint("7,0,0,0,0,0"));
    add(SheetSize, TiledProject::tileset, TiledProject().put(TiledProject::image, pattern({71, 37})));
    add(FrameOutsideSheet, TiledProject::tileset,
        TiledProject().edit(TiledProject::tileset, R"(tileid="3")", R"(tileid="9")"));
    const auto warpingTo = [](const char* place) {
        return DrawnGame(corridorOf("S w # ^"))
            .addRule(fmt::format(R"({{"is": "warp", "entities": "definition = Pipe", "to": "{}"}})", place));
    };
    add(RuleUnused, DrawnGame::rulesFile,
        TiledProject().put(DrawnGame::rulesFile, R"({"rules": [{"is": "solid", "tiles": "class = rock"}]})"));
    add(ArrivalBlocked, DrawnGame::map, warpingTo("88,48"));
    add(ArrivalDeadly, DrawnGame::map, warpingTo("120,48"));
    add(WarpDangling, DrawnGame::map, warpingTo("Nowhere"));
    add(KeyMissing, DrawnGame::map, DrawnGame(corridorOf("S A")).withDevices());
    for (const auto& [code, project] : ldtkDamage())
        add(code, D::file, project);
    for (const Damage& damage : lostDamage)
        all.emplace_back(damage, damaged(furnishedLost(), damage));
    for (const Damage& damage : tilemapDamage)
        all.emplace_back(damage, damaged(furnishedTilemap(), damage));
    return all;
}

std::vector<Finding> raisedBy(const Damage& damage, const TestProject& project) {
    const auto rules = project.files.find(DrawnGame::rulesFile);
    std::vector<Finding> findings =
        Game::of(project.load(),
                 rules == project.files.end() ? std::nullopt : std::optional(RulesFile{{rules->first}, rules->second}))
            .findings(std::nullopt);
    std::erase_if(findings, [&](const Finding& finding) {
        return finding.code != damage.code ||
               finding.first().source.file != (damage.foundIn != nullptr ? damage.foundIn : damage.file);
    });
    return findings;
}

TEST(Codes, FaultlessProjectsHaveNoFindings) {
    EXPECT_THAT(checkProject(*furnishedLost().load()), testing::IsEmpty());
    EXPECT_THAT(checkProject(*furnishedTilemap().load()), testing::IsEmpty());
}

TEST(Codes, EachHasAnInputThatRaisesIt) {
    std::set<Code> raised{PathAbsolute}; // it needs a real folder, which Resolving gives it
    for (const auto& [damage, project] : allDamage()) {
        EXPECT_FALSE(raisedBy(damage, project).empty()) << infoOf(damage.code).name << " in " << damage.file;
        raised.insert(damage.code);
    }
    for (const CodeInfo& info : allCodes())
        EXPECT_TRUE(raised.contains(info.code)) << info.name;
}

// Users' baselines hold these hashes. A new input adds a line to the file; a line that is there must never change.
TEST(Codes, KeepTheirIdentities) {
    std::set<std::string> found;
    for (const auto& [damage, project] : allDamage())
        for (const Finding& finding : raisedBy(damage, project))
            found.insert(fmt::format("{} {:016x} {}", infoOf(finding.code).name, finding.fingerprint,
                                     encodeIdentities(finding)));
    const std::string pinned = readFile(sourceFolder() / "tests/model/identities.txt");
    for (const std::string_view line : split(trimmed(pinned), '\n'))
        EXPECT_EQ(found.erase(std::string(line)), 1) << "baselines would no longer match " << line;
    for (const std::string& line : found)
        ADD_FAILURE() << "not pinned: " << line;
}

TEST(Codes, APlaceHasItsLayersOffset) {
    TestProject project =
        L().place(8, L::gateId, {40, 40}, R"("properties": {"old": "1"}, "rotation": "left")").place(9, "4", {40, 40});
    project.set(L::gate, "/colliders/-", R"({"points": [{"x": 0, "y": 0}]})")
        .set(L::map, "/colliders/-", R"({"layerId": 3, "points": [{"x": 40, "y": 40}]})")
        .set(L::map, "/layers/2/offsetX", "100");
    const std::vector<Finding> findings = checkProject(*project.load());
    EXPECT_EQ(findings.size(), 5);
    for (const Finding& finding : findings)
        EXPECT_EQ(finding.first().place.value().at, Vec2(140, 40)) << finding.first().message;
}

TEST(Codes, OneCauseIsOneFinding) {
    for (const char* file : {L::tileset, L::image, L::gate, L::clips, "index.json"}) {
        EXPECT_EQ(checkProject(*furnishedLost().erase(file).load()).size(), 1) << file;
        EXPECT_EQ(checkProject(*furnishedLost().put(file, "{").load()).size(), 1) << file;
    }
    for (const char* file : {"art/soil.png", "art/pond.png", "art/oak.png", T::map, T::shapes, T::nodes, T::clips})
        EXPECT_EQ(checkProject(*furnishedTilemap().put(file, "{").load()).size(), 1) << file;
}

TEST(Codes, RepeatsFoldAndKeepTheirPlaces) {
    const std::vector<Finding> findings = checkProject(*TilemapProject().paint({3, 1}, 8).paint({4, 2}, 9).load());
    ASSERT_EQ(findings.size(), 1);
    EXPECT_EQ(findings[0].count, 2);
    EXPECT_EQ(findings[0].occurrences[1].place->at, Vec2(64, 32));
    EXPECT_EQ(findings[0].occurrences[1].source.pointer, "/data/layers/0/tiles/4;2");
}

TEST(Codes, ASyntaxErrorGivesItsLine) {
    EXPECT_THAT(checkProject(*furnishedLost().put(L::gem, "{\n  \"id\": 1,\n}").load()).at(0).first().message,
                testing::HasSubstr("line 3, column 1"));
}

TEST(Codes, InputPastALimitIsRefused) {
    EXPECT_EQ(checkProject(*furnishedLost().put(L::gem, std::string(129, '[')).load()).at(0).code, LimitExceeded);
    TestProject project = furnishedLost();
    project.files.at(L::image).replace(16, 4, std::string("\0\1\0\1", 4)); // 65,537 px wide
    EXPECT_EQ(checkProject(*project.load()).at(0).code, LimitExceeded);
}

TEST(Codes, NearMissesStayQuiet) {
    const auto spawnAt = [](Vec2 at) {
        return L()
            .paint({0, 0}, {16, 0, 1})
            .paint({0, 1}, {0, 0, 1})
            .set(L::map, "/points/-", fmt::format(R"({{"id": 4, "type": "spawn", "x": {}, "y": {}}})", at.x, at.y));
    };
    const std::map<std::string, TestProject> cases{
        {"a spawn in a slope's open part", spawnAt({2, 4})},
        {"a spawn on a surface", spawnAt({0, 20})},
        {"a pit", T().paint({0, 0}, 4).paint({2, 0}, 4)},
        {"decoration above a floor", T().paint({0, 1}, 4).paint({1, 1}, 4).paint({2, 1}, 4).paint({1, 0}, 1)},
        {"a pit that shows the backdrop", T().paint({0, 1}, 4).paint({1, 1}, 1).paint({2, 1}, 4).paint({1, 0}, 1)},
        {"a ragged sheet", furnishedLost().put(L::image, pattern({70, 39}))},
        {"an entity a little way off", furnishedLost().set(L::map, "/entities/0/x", "400")},
        {"parallax without colliders", furnishedLost().set(L::map, "/layers/1/parallaxX", "0.5")},
        {"a blank frame that ends a clip", furnishedLost()
                                               .put("sprites/Gem_77.png", Image::blank({14, 10}))
                                               .set(L::clips, "/animations/0/loop", "false")},
        {"a game's own emitter key", T().emit(R"("damage": 3)")},
        {"no character to collide", furnishedTilemap().erase(T::shapes).erase(T::character)},
        {"Infinity in a string", T().paint({0, 0}, 4, 0, R"("properties": {"range": "Infinity"})")}};
    for (const auto& [name, project] : cases)
        for (const Finding& finding : checkProject(*project.load()))
            ADD_FAILURE() << name << ": " << finding.first().message;
}

} // namespace
} // namespace tilescope::test
