#include "model/project/image_decoding.hpp"
#include "tests/panels/panels.hpp"

namespace tilescope::test {
namespace {

TEST_F(Panels, TheStatusBarNamesWhatIsUnderThePointer) {
    open(smallCave());
    hover(onMap({4.5, 40.5}));
    EXPECT_THAT(shown("status bar"), hasAll("x 4 y 40", "cell 0, 2", "Ground 0,2:  Rock (0,0)"));
}

TEST_F(Panels, TheRulerMeasuresAndIsForgottenWithItsMap) {
    open(smallCave());
    click("Ruler");
    drag(onMap({0, 0}), onMap({32, 24}));
    EXPECT_THAT(shown("inspector"), HasSubstr("40 px  ·  32 × 24 px  ·  2 × 1.5 cells"));
    open(smallCave());
    EXPECT_THAT(shown("map"), HasSubstr("Drag to measure"));
}

TEST_F(Panels, TheProbeTellsItsOverlapsAndLeadsToThem) {
    open(smallCave());
    click("Probe");
    click(onMap({8, 25}));
    EXPECT_THAT(shown("inspector"), HasSubstr("Blocked, 3 px deep"));
    EXPECT_THAT(shown("inspector"),
                hasAll("Overlaps 1 collider", "out by 0, -3", "A plain box is on no physics layer"));
    click("Collider of Ground 0,2");
    EXPECT_TRUE(workspace.tools.isIdle());
    EXPECT_EQ(selectedName(), "Collider of Ground 0,2");
}

TEST_F(Panels, TheLegendChoosesWhomCollidersAreViewedAs) {
    open(smallCave());
    click("Colliders", "top bar");
    click("View as anyone");
    click("As Spirit");
    click(onMap({4, 44}));
    EXPECT_THAT(shown("inspector"), HasSubstr("Does not block Spirit"));
}

TEST_F(Panels, ADraggedRegionIsSavedThroughTheDialog) {
    open(smallCave());
    press("Shift+F12");
    drag(onMap({0, 16}), onMap({40, 48}));
    click("2×");
    EXPECT_THAT(shown(), HasSubstr("level-Cave-001.png, 80 × 64 px"));
    click("Save");
    EXPECT_EQ(decodeImage(readFile(folder / "level-Cave-001.png")).size, Size(80, 64));
    EXPECT_TRUE(workspace.tools.isIdle());
}

TEST_F(Panels, LettersKeepTheirSizeAndGainPixelsOnAScaledFramebuffer) {
    settle();
    ImGui::GetIO().DisplayFramebufferScale = {2, 2};
    settle();
    EXPECT_EQ(ImGui::GetFontSize(), ui::textPixels);
#if IMGUI_VERSION_NUM < 19200 // later versions bake letters as they draw them
    EXPECT_EQ(ImGui::GetIO().Fonts->Fonts[0]->FontSize, 2 * ui::textPixels);
#endif
}

} // namespace
} // namespace tilescope::test
