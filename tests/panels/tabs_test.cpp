#include "tests/panels/panels.hpp"

namespace tilescope::test {
namespace {

TEST_F(Panels, FindingsAreCountedFilteredAndStepped) {
    open(smallCave().paint({90, 40}, {0, 0, 9}).paint({-20, 70}, {0, 0, 9}).put("resources/Spare.png", ""));
    EXPECT_THAT(shown("tabs"),
                hasAll("1 error", "1 note", "Tile tileset missing  ·  Tile 90,40", "×2 in map Cave", "Spare.png"));
    click("● 1 note");
    EXPECT_THAT(shown("tabs"), Not(HasSubstr("Spare.png")));
    click("Tile tileset missing");
    EXPECT_EQ(selectedName(), "Ground 90,40");
    click("▸", "finding");
    EXPECT_THAT(shown("finding"), hasAll("2 of 2", "Tile -20,70"));
    EXPECT_EQ(workspace.view.camera().centre, Vec2(-19.5, 70.5) * 16.0);
}

TEST_F(Panels, EmptyTabsSayWhatWouldFillThem) {
    open(smallCave());
    EXPECT_THAT(shown("tabs"), HasSubstr("No findings"));
    click("Animation");
    EXPECT_THAT(shown("tabs"), HasSubstr("Choose a clip"));
    click("Changes");
    EXPECT_THAT(shown("tabs"), HasSubstr("Choose what to compare with"));
}

TEST_F(Panels, TheAnimationPanelFollowsTheClock) {
    open(smallCave().place(9, L::gemId, {60, 20}));
    click(onMap({68, 28}));
    EXPECT_THAT(shown("tabs"), hasAll("Gem/shine", "Frame 0  ·  0 of 300 ms  ·  2 frames, loops"));
    click("▸", "status bar");
    EXPECT_THAT(shown(), hasAll("Frame 1  ·  100 of 300 ms", "0.100 s"));
}

TEST_F(Panels, APhysicsCellExplainsItselfAndLeavesOnlyItsColliders) {
    open(smallCave());
    click("Physics", "tabs");
    EXPECT_THAT(shown("tabs"), hasAll("Colliders World Hero Spirit", "World index 0 2", "Spirit index 7 0"));
    click("●", "matrix");
    EXPECT_THAT(shown("verdict"), HasSubstr("World and Hero collide"));
    EXPECT_THAT(workspace.view.scene.groups, ElementsAre(true, true, false));
}

TEST_F(Panels, TheTilesetPanelDecodesAnIdAndMarksItsUses) {
    open(smallCave());
    click("Tileset", "tabs");
    click("Paste a tile id");
    type("0x400100000000");
    EXPECT_THAT(shown("tabs"), HasSubstr("x 0, y 0, tileset 1, flip x"));
    click("Find uses");
    EXPECT_THAT(shown(), HasSubstr("Marked 2 uses"));
    EXPECT_EQ(workspace.highlights.marks()->boundsOn(0), Rect::at({0, 32}, {32, 16}));
}

TEST_F(Panels, AReloadListsItsChangesAndKeepsTheSelection) {
    open(smallCave());
    click(onMap({24, 20}));
    reload(smallCave().paint({3, 3}, {0, 0, 1}));
    EXPECT_EQ(selectedName(), "##50% %s");
    EXPECT_THAT(shown("tabs"), HasSubstr("1 change since the last load"));
    click("tile 3,3");
    EXPECT_EQ(selectedName(), "Ground 3,3");
    click("Swipe");
    EXPECT_THAT(shown("map"), hasAll("Before", "After"));
    click("Clear");
    EXPECT_FALSE(workspace.document.comparison());
    EXPECT_FALSE(workspace.highlights.swipe);
}

TEST_F(Panels, FilesAreFilteredByTheirStatus) {
    open(smallCave().erase(L::image));
    click("Files", "tabs");
    click("Filter by");
    type("missing");
    EXPECT_THAT(shown("tabs"), hasAll("1 file ", L::image, L::tileset));
    click(L::image, "tabs");
    EXPECT_THAT(shown("inspector"), hasAll("Rock.png", "Status missing"));
}

} // namespace
} // namespace tilescope::test
