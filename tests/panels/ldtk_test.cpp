#include "tests/panels/panels.hpp"
#include "tests/support/ldtk_project.hpp"

namespace tilescope::test {

namespace {

D linkedLevels() {
    return D()
        .addLevel("Yard", {200, 0})
        .defineField("EntityRef")
        .place("a", D::Crate, {40, 8}, D::setting(D::refTo("b", "Yard")))
        .place("b", D::Crate, {40, 8}, "", 1);
}

TEST_F(Panels, CellsHaveALegendAndAPage) {
    open(D().paint({1, 0}, 2).paint({2, 0}, 2).paint({0, 1}, 1).addTile(D::Shade, {16, 0}, 3));
    EXPECT_THAT(shown(), Not(HasSubstr("water")));
    press("I");
    EXPECT_THAT(shown("cell legend"), hasAll("Ground", "1 wall 1", "2 water 2"));
    click(onMap({24, 8}));
    EXPECT_THAT(shown("inspector"), hasAll("Ground 1,0: 2 water", "2 cells", "Shade tile 3"));
    click("1 wall", "cell legend");
    EXPECT_EQ(selectedName(), "Ground 0,1: 1 wall");
}

TEST_F(Panels, CellsWithNoArtShowFromTheStart) {
    open(D().with("/defs/layers/2/tilesetDefUid", "null").paint({0, 0}, 1));
    EXPECT_TRUE(workspace.view.scene.shows(Overlay::Cells));
}

TEST_F(Panels, AClickOnAnArrowFollowsItIntoItsLevelAndBack) {
    open(linkedLevels());
    const auto clickBeside = [&](Vec2 edge, double pixels) {
        click(onMap(edge) + Vec2{pixels, 0});
        workspace.advance(1);
        settle();
    };
    clickBeside({56, 16}, 12);
    EXPECT_EQ(workspace.view.scene.map().name, "Yard");
    EXPECT_EQ(selectedName(), "Crate b");
    clickBeside({40, 16}, -45); // on the label
    EXPECT_EQ(selectedName(), "Crate a");
    press("Alt+Left");
    EXPECT_EQ(workspace.view.scene.map().name, "Yard");
}

TEST_F(Panels, InTheWorldAnArrowGoesAllTheWay) {
    open(linkedLevels());
    press("Shift+F");
    workspace.advance(1);
    settle();
    click(onMap({150, 16}));
    EXPECT_EQ(selectedName(), "Crate b");
}

TEST_F(Panels, TheWorldIsShownOneDepthAtATime) {
    open(D().addLevel("Cellar", {8, 8}).with("/levels/1/worldDepth", "-1"));
    press("Shift+F");
    click("Depth -1");
    EXPECT_EQ(workspace.view.scene.map().name, "Cellar");
    press("Shift+PgDn");
    EXPECT_EQ(workspace.view.scene.map().name, "Cellar");
    press("Shift+PgUp");
    EXPECT_EQ(workspace.view.scene.map().name, "Hall");
}

TEST_F(Panels, PlaySaysWhenThereIsNothingToStandOn) {
    open(D().with("/defs/entities/0/identifier", R"("Player")").place("a", D::Crate, {0, 0}));
    press("K");
    EXPECT_THAT(shown(), HasSubstr("Nothing here is solid yet"));
}

TEST_F(Panels, AFieldShowsItsConstraints) {
    open(D().defineField("Int", R"("max": 5)").place("a", D::Crate, {0, 0}, D::setting("9")));
    click(onMap({8, 8}));
    EXPECT_THAT(shown("inspector"), hasAll("Crate", "prop", "at most 5", "is more than 5"));
}

} // namespace

} // namespace tilescope::test
