#include "model/scene/scene.hpp"
#include "tests/support/test_project.hpp"

namespace tilescope::test {
namespace {

class TilemapReader : public testing::Test, public TilemapProject {
protected:
    /// The x in its sheet of what the only tile or object shows.
    int shownX(double timeMs, Cell position = {0, 0}) const {
        const auto project = load();
        const Map& only = project->maps.at(0);
        return pieceAt(only.entities.empty() ? only.tileKinds[0].look : project->definitions.at(0).sprites[0].look,
                       {timeMs}, position)
            .rect.x;
    }
};

TEST_F(TilemapReader, StaggersWithSigned64BitArithmetic) {
    EXPECT_EQ(staggerHash({40, 1}, 0), std::int64_t{40} * 73856093 ^ 19349663);
    EXPECT_LT(staggerHash({-5, 2}, 1), 0);
    paint({0, 0}, 0, 1).set(map, "/resources/tilesets/1/animation/animation_mode", R"("random_start_times")");
    EXPECT_EQ(shownX(100, {40, 1}), (1 + staggerHash({40, 1}, 1)) % 3 * 16);
}

TEST_F(TilemapReader, SortsLayersByZIndexAndKeepsTheirPointers) {
    const auto project = set(map, "/data/layers/1/z_index", "-4").load();
    EXPECT_EQ(project->maps[0].layers[0].name, "Things");
    EXPECT_EQ(project->maps[0].layers[0].source.pointer, "/data/layers/1");
}

TEST_F(TilemapReader, UsesTheLegacyGridOnlyWithoutLayers) {
    set(map, "/data/ongrid", R"({"2,3": {"ttype": "soil.png", "variant": "1"}})");
    EXPECT_EQ(load()->maps[0].tileCount(), 0);
    const auto project = remove(map, "/data/layers").load();
    EXPECT_EQ(project->maps[0].layers.at(0).cellSource({2, 3}).pointer, "/data/ongrid/2,3");
    EXPECT_EQ(project->maps[0].tileKinds[0].look.still.rect.x, 16);
}

TEST_F(TilemapReader, PlacesATileByItsPosAndRemembersItsKey) {
    const auto project = paint({1, 1}, 0).set(map, "/data/layers/0/tiles/1;1/pos", R"("5:6")").load();
    EXPECT_TRUE(project->maps[0].layers[0].grid.at({5, 6}));
    EXPECT_EQ(project->maps[0].layers[0].cellSource({5, 6}).pointer, "/data/layers/0/tiles/1;1");
}

TEST_F(TilemapReader, ATileClipOverridesTheStrideAndHoldsItsEnd) {
    put("data/animations/pond.tanim.json",
        R"({"clips": {"calm": {"loop": false, "frames": [{"sheet": "soil", "variant": 3, "duration_ms": 50},
        {"sheet": "pond.png", "variant": 99}, {"sheet": "pond.png", "variant": 2}]}}})");
    paint({0, 0}, 1, 1, R"("properties": {"anim_clip": "calm"})");
    EXPECT_EQ(shownX(49), 48);
    EXPECT_EQ(shownX(50), 16); // an unusable frame shows the tile itself
    EXPECT_EQ(shownX(9000), 32);
}

TEST_F(TilemapReader, AnObjectsOwnAnimationReplacesItsTilesets) {
    place(1, 1, {0, 0, 16, 16});
    EXPECT_EQ(shownX(250), 32);
    place(1, 1, {0, 0, 16, 16},
          R"("animation": {"frame_count": 2, "frame_duration_ms": 100, "speed": 0.5, "frames": [2, 1]})");
    EXPECT_EQ(shownX(199), 32);
    EXPECT_EQ(shownX(200), 16);
}

TEST_F(TilemapReader, Version1NodesAreInWorldPixelsAndCountForTheOriginShift) {
    set(nodes, "", R"({"nodes": [{"node_id": "a", "name": "a", "area": {"x": -136, "y": 8, "w": 5, "h": 6}}]})")
        .set(map, "/meta/render_scale", "4");
    const auto project = paint({0, -1}, 0).load();
    EXPECT_EQ(project->maps[0].nodes.at(0).area, Rect::at({-34, 2}, {5, 6}));
    EXPECT_EQ(project->maps[0].originShift, Cell(3, 1));
}

TEST_F(TilemapReader, PairsCollisionByStemAndThenByName) {
    paint({0, 0}, 4).set(shapes, "/tileset_name", R"("stale")");
    EXPECT_EQ(load()->maps[0].tileKinds[0].colliders().size(), 1);
    rename(shapes, "data/collision/other.collision.json");
    EXPECT_EQ(load()->maps[0].tileKinds[0].colliders().size(), 0);
    set("data/collision/other.collision.json", "/tileset_name", R"("soil")");
    EXPECT_EQ(load()->maps[0].tileKinds[0].colliders().size(), 1);
}

TEST_F(TilemapReader, FindsACharactersFrameWhereverItsShapeWasDrawn) {
    set(character, "/shape", R"({"type": "capsule", "radius": 3, "height": 4, "offset": [40, 22]})");
    const auto project = load();
    const Character& scout = project->characters.at(0);
    EXPECT_EQ(boundsOf(scout.body.points).wholePixels(), Rect::at({37, 19}, {6, 10}));
    EXPECT_EQ(scout.artShift, Vec2(-32, -16));
    EXPECT_EQ(scout.art.rect, (PixelRect{2, 4, 16, 16}));
}

TEST_F(TilemapReader, ClampsAnEmitterAsTheRuntimeDoes) {
    const auto project =
        emit(R"("spawn_rate": "7.9", "lifetime_min": 0, "speed_min": 90, "particle_shape": "cube")").load();
    const Emitter& emitter = *project->maps[0].nodes.at(0).emitter;
    EXPECT_EQ(std::tuple(emitter.spawnRate, emitter.lifetime.min, emitter.speed.max, emitter.shape),
              std::tuple(7, 0.1, 90, ParticleShape::Circle));
    EXPECT_EQ(std::ranges::count_if(emitter.settings,
                                    [](const EmitterSetting& setting) { return setting.written.has_value(); }),
              3);
}

TEST_F(TilemapReader, LeavesTheGamesOwnJsonAlone) {
    put("data/dialogue.json", R"({"nodes": [{"text": "Hello"}]})")
        .put("tsconfig.json", "// not JSON")
        .put("data/recents.json", "[");
    EXPECT_THAT(load()->readerFindings.findings(), testing::IsEmpty());
}

} // namespace
} // namespace tilescope::test
