#include "model/inspect/catalog.hpp"
#include "tests/panels/panels.hpp"

namespace tilescope::test {
namespace {

class Inspector : public Panels {
protected:
    Inspector() { display.y = 1400; }

    std::string pageOf(const Item& item) {
        workspace.navigator.select(item);
        return shown("inspector");
    }
};

TEST_F(Inspector, ShowsOverridesBesideDefaultsAndFollowsRefs) {
    open(smallCave().place(9, L::gateId, {60, 40}, R"("properties": {"bolts": "7", "shut": "maybe", "leadsTo": "8"})"));
    EXPECT_THAT(pageOf(EntityRef{0, 1}), hasAll("Gate 9", "Position 60, 40", "bolts 7 2 integer override",
                                                "is not true or false", "/entities/1"));
    click("##50% %s", "inspector");
    EXPECT_THAT(shown("inspector"), HasSubstr("Referred to by (1)"));
    click("←");
    EXPECT_EQ(selectedName(), "Gate 9");
}

TEST_F(Inspector, HasAPageForEachKindOfThingInALostExport) {
    open(smallCave().set(L::map, "/points/-",
                         R"({"id": 4, "name": "Exit", "type": "door", "x": 1, "y": 2, "nodes": [{"x": 5, "y": 6}]})"));
    const TileRef tile = tileAt(workspace.document.project(), {0, 0}, {1, 33}).value();
    EXPECT_THAT(pageOf(tile),
                hasAll("cell 0, 2", "4294967296", "0x000100000000", "4 vertices", "/layers/0/chunks/0,0/16"));
    EXPECT_THAT(pageOf(ColliderRef{tile}), hasAll("World", "16, 48", "local 16, 16"));
    EXPECT_THAT(pageOf(MapRef{0}), HasSubstr("3 layers, 3 tiles, 1 entity"));
    EXPECT_THAT(pageOf(PointRef{0, 0}), hasAll("door", "Node 1", "5, 6"));
    EXPECT_THAT(pageOf(DefinitionRef{0}), hasAll(L::gateId, "Instances (1)", "of tin, gold"));
    EXPECT_THAT(pageOf(TilesetRef{0}), hasAll("64 × 32 px", "Order"));
    EXPECT_THAT(pageOf(SheetTileRef{0, {0, 0, 16, 16}}), HasSubstr("2 uses"));
    EXPECT_THAT(pageOf(ClipRef{0}), hasAll("2 frames in 300 ms", "trim 1, 3"));
}

TEST_F(Inspector, HasAPageForEachKindOfThingInATilemapProject) {
    open(
        T().paint({0, 0}, 4)
            .emit(R"("spread": 400)")
            .set(
                T::map, "/data/layers/-",
                R"({"name": "Back", "type": "image", "image_path": "../../art/oak.png", "image_rect": {"x": 1, "y": 2, "w": 30, "h": 40}})")
            .put("data/particles/a.particles.json",
                 R"({"particle_systems": [{"name": "Ash", "config": {"max_particles": 55}}]})"));
    EXPECT_THAT(pageOf(tileAt(workspace.document.project(), {0, 0}, {1, 1}).value()),
                hasAll("Floor: gid 4, flips 0", "1 shape"));
    EXPECT_THAT(pageOf(PictureRef{0, 2, 0}), hasAll("art/oak.png", "30 × 40 at 1, 2"));
    EXPECT_THAT(pageOf(ShapeFileRef{0}), hasAll("soil", "2 tiles"));
    EXPECT_THAT(pageOf(PresetRef{0}), hasAll("Ash", "of 55 alive"));
    EXPECT_THAT(pageOf(NodeRef{0, 0}), hasAll("40 × 20 at 80, 90", "360 (file: 400)"));
    click("Fire a burst");
    EXPECT_EQ(workspace.view.scene.bursts.size(), 1);

    EXPECT_THAT(pageOf(CharacterRef{0}), hasAll("rectangle", "10 × 14 at 3, 2"));
    click("Use as probe");
    EXPECT_THAT(shown("inspector"), hasAll("Probe", "scout"));
}

} // namespace
} // namespace tilescope::test
