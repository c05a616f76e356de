#include "model/checks/check.hpp"
#include "model/inspect/extent.hpp"
#include "model/scene/scene.hpp"
#include "tests/support/test_project.hpp"

namespace tilescope::test {
namespace {

class LostReader : public testing::Test, public LostProject {};

TEST_F(LostReader, TileIdsRoundTrip) {
    const LostTileId id = LostTileId::decode(0x8003'0020'0010);
    EXPECT_EQ(std::tuple(id.x, id.y, id.order, id.flipX, id.flipY), std::tuple(16, 32, 3, false, true));
    EXPECT_EQ(id.encode(), 0x8003'0020'0010);
    EXPECT_EQ(parseTileId(" 0x10 "), 16);
    EXPECT_EQ(parseTileId("-1"), std::nullopt);
}

TEST_F(LostReader, NegativeCellsKnowTheirPointer) {
    const auto project = paint({-1, -9}, {16, 0, 1}).load();
    const Layer& layer = project->maps[0].layers[0];
    ASSERT_TRUE(layer.grid.at({-1, -9}));
    EXPECT_EQ(layer.cellSource({-1, -9}).pointer, "/layers/0/chunks/-1,-2/63");
}

TEST_F(LostReader, HonoursAChunkSizeThatComesAfterTheChunks) {
    set(map, "/layers/0/chunks/1,0", "[0, 0, 0, 4294967296]")
        .set(map, "/layers/0/chunkWidth", "2")
        .set(map, "/layers/0/chunkHeight", "2");
    EXPECT_TRUE(load()->maps[0].layers[0].grid.at({3, 1}));
}

TEST_F(LostReader, KeepsIdsThatShareADouble) {
    const auto project = place(1, gateId, {0, 0}).place(2, gemId, {0, 0}).load();
    EXPECT_EQ(project->definitionOf(project->maps[0].entities[0])->name, "Gate");
    EXPECT_EQ(project->definitionOf(project->maps[0].entities[1])->name, "Gem");
}

TEST_F(LostReader, ReportsASpriteSourceThatAToolHasRounded) {
    const auto findings = checkProject(*set(gate, "/sprites/0/tilesetId", "7.34051209611823e18").load());
    ASSERT_EQ(findings.size(), 1);
    EXPECT_EQ(findings[0].first().source.pointer, "/sprites/0/tilesetId");
    EXPECT_EQ(findings[0].code, Code::FieldInvalid);
}

TEST_F(LostReader, DecidesTheTintRangeOnceForTheExport) {
    set(map, "/layers/0/tint", R"({"r": 1, "g": 0.5, "b": 0, "a": 0.2})");
    EXPECT_EQ(load()->maps[0].layers[0].tint.hex(), "#ff800033");
    EXPECT_EQ(load()->maps[0].layers[1].tint.hex(), "#ffffffff");
    set(map, "/layers/1/tint", R"({"r": 255, "g": 255, "b": 255, "a": 1})");
    EXPECT_EQ(load()->maps[0].layers[0].tint.hex(), "#01000033");
}

TEST_F(LostReader, ACompoundTileSpillsFromItsCell) {
    paint({1, 1}, {32, 0, 1}).set(tileset, "/tiles/-", R"({"x": 32, "y": 0, "width": 32, "height": 24})");
    EXPECT_EQ(drawnBounds(Scene::of(*load(), 0)), Rect::at({16, 16}, {32, 24}));
}

TEST_F(LostReader, TilesetFramesPlayInNumericOrderAtTheChosenRate) {
    for (const char* number : {"1", "2", "10"})
        put(std::string("resources/Rock_frame") + number + ".png", pattern({64, 32}));
    const auto project = paint({0, 0}, {0, 0, 1}).load();
    const Look& look = project->maps[0].tileKinds[0].look;
    EXPECT_EQ(pieceAt(look, {250}, {}).image->path, "resources/Rock_frame10.png");
    EXPECT_EQ(pieceAt(look, {250, 200}, {}).image->path, "resources/Rock_frame2.png");
}

TEST_F(LostReader, ReadsTheOlderAnimationKeys) {
    put(clips, R"({"animations": [{"name": "shine", "duration": 0.5, "tracks": [
        {"type": "sprite", "keys": [{"time": 0.25, "frame": {"x": 1, "y": 0}, "flip": "both"}, {"time": 0, "frame": {"x": 0, "y": 0}}]},
        {"type": "tween", "keys": [{"time": 0, "duration": 0.1, "easing": "EaseIn"}]}]}]})");
    const auto project = load();
    const Clip& clip = *project->clips.at(0);
    EXPECT_EQ(clip.durationMs, 500);
    EXPECT_EQ(clip.frames()[1].timeMs, 250);
    EXPECT_EQ(clip.frames()[1].piece.rect, (PixelRect{16, 0, 16, 16}));
    EXPECT_EQ(clip.frames()[1].flip, (Flip{true, true}));
    EXPECT_EQ(clip.tracks[1].keys[0].label, "EaseIn");
}

TEST_F(LostReader, OrdersEntitiesByZThenY) {
    const auto project =
        place(1, gemId, {0, 9}).place(2, gemId, {0, 5}).place(3, gemId, {0, 99}, R"("zIndex": -1)").load();
    Scene scene = Scene::of(*project, 0);
    EXPECT_THAT(entitiesIn(scene, scene.map().layers[2], Rect::everywhere()), testing::ElementsAre(2, 1, 0));
    scene.presentation.ySort = false;
    EXPECT_THAT(entitiesIn(scene, scene.map().layers[2], Rect::everywhere()), testing::ElementsAre(2, 0, 1));
}

TEST_F(LostReader, LoadsTheRestWhenTheManifestIsBroken) {
    const auto project = paint({0, 0}, {0, 0, 1}).put(manifest, "{").load();
    EXPECT_EQ(project->maps.at(0).tileKinds[0].fault, TileFault::None);
    EXPECT_EQ(project->readerFindings.findings().size(), 1);
}

TEST_F(LostReader, StepsFromKeyToKeyAcrossLoops) {
    const auto project = load();
    const Clip& clip = *project->clips.at(0);
    EXPECT_EQ(stepTime(clip, {0}, Step::Forward), 100);
    EXPECT_EQ(stepTime(clip, {750}, Step::Forward), 900);
    EXPECT_EQ(stepTime(clip, {900}, Step::Back), 700);
    EXPECT_EQ(stepTime(clip, {0}, Step::Back), 0);
}

} // namespace
} // namespace tilescope::test
