#include "model/files/file_source.hpp"
#include "tests/panels/panels.hpp"
#include "tests/support/levels.hpp"

namespace tilescope::test {
namespace {

TestProject withSeam() {
    return levelOf({"##_#"}).set(T::shapes, "/tiles/7/shapes/0/vertices", "[[0, 0.5], [16, 0.5], [16, 16], [0, 16]]");
}

L withGates() {
    return smallCave()
        .place(9, L::gateId, {60, 40}, R"("properties": {"bolts": "10"})")
        .place(10, L::gateId, {90, 40}, R"("properties": {"bolts": "1"})");
}

TEST_F(Panels, MarksAndTheSelectionComeBackWithAScreenshot) {
    open(smallCave());
    click(onMap({20, 20}));
    press("R");
    drag(onMap({0, 0}), onMap({32, 24}));
    press("N");
    click(onMap({40, 30}));
    type("Falls here");
    press("F12");
    Markup made = workspace.view.scene.markup;
    made.notes = {{{40, 30}, "Falls here"}}; // a picture has the notes as marks, so that it needs no notes file
    ASSERT_EQ(made.rulers.size(), 1);
    open(smallCave());
    workspace.restore(readStoredView(folder / "level-Cave-001.png"));
    EXPECT_EQ(workspace.view.scene.markup, made);
    EXPECT_EQ(selectedName(), "##50% %s");
}

TEST_F(Panels, RecordsTheOpenClipAndLeavesNothingWhenCancelled) {
    open(smallCave());
    workspace.screenshots.choices.durationMs = 600'000;
    press("Ctrl+R");
    click("Cancel", "recording");
    EXPECT_FALSE(std::filesystem::exists(folder / "level-Cave-001.gif"));
    EXPECT_EQ(workspace.recordings.fraction(), std::nullopt);

    workspace.navigator.select(ClipRef{0});
    const std::filesystem::path file = workspace.screenshots.nextFile(".gif");
    press("Ctrl+R");
    while (workspace.recordings.fraction())
        workspace.advance(0);
    EXPECT_EQ(readStoredView(file).clip, "Gem/shine");
}

TEST_F(Panels, APausedFrameShowsItsTrimAndSource) {
    display = {1280, 1000};
    workspace.preferences.panes.bottom = 18;
    open(smallCave());
    workspace.navigator.select(ClipRef{0});
    press(".");
    EXPECT_THAT(shown("tabs"), hasAll("Frame 1: 4 × 8 px", "trim 7, 2", "Gem_77.lostanim:"));
}

TEST_F(Panels, TheTableFiltersSortsLightsAndSaves) {
    open(withGates());
    click("Table", "tabs");
    click("value > 1", "tabs");
    type("overridden");
    click("Table", "tabs"); // which ends the typing
    click("id", "tabs");
    EXPECT_THAT(shown("tabs"), hasAll("2 rows", "definition bolts"));
    EXPECT_EQ(workspace.highlights.marks()->boundsOn(0), Rect::at({52, 8}, {46, 32}));
    click("id", "tabs");
    click("Save CSV");
    EXPECT_THAT(readFile(folder / "level-entities-001.csv"), testing::ContainsRegex("Cave,10,.*\nCave,9,"));
}

TEST_F(Panels, SearchTakesConditionsAndPlaces) {
    open(withGates());
    EXPECT_EQ(workspace.document.loaded().search->find("bolts = 1", 9).size(), 1);
    EXPECT_EQ(workspace.document.loaded().search->find("bolts >= 2", 9).size(), 3); // the definition too
    press("Ctrl+F");
    type("cell 3,4");
    EXPECT_THAT(shown(), HasSubstr("Enter goes there"));
}

TEST_F(Panels, TheOverviewLeadsToASeamsOwnFile) {
    workspace.open(Document::of(loadProject(withSeam().writeFolder(folder / "game")), folder / "game"));
    EXPECT_THAT(shown("inspector"), hasAll("Overview", "field", "4 tiles", "1 warning"));
    click("Go to the worst finding");
    EXPECT_TRUE(workspace.view.scene.shows(Overlay::Outline));
    EXPECT_EQ(workspace.navigator.spot.value().second, Vec2(32, 0));
    EXPECT_THAT(shown("tabs"),
                hasAll("in map field", "data/maps/field.json:", "Mend it at data/collision/soil.collision.json:11"));
    click("Open in editor");
    EXPECT_THAT(host.calls, ElementsAre(testing::StartsWith("edit soil.collision.json:")));
}

TEST_F(Panels, AReloadTellsWhichFindingsWentAndMarksTheReshapedCells) {
    open(withSeam());
    reload(withSeam().set(T::shapes, "/tiles/7/shapes/0/vertices", "[[0, 0], [16, 0], [16, 16], [0, 16]]"));
    EXPECT_THAT(shown("tabs"), HasSubstr("Gone, or less often: Two floors"));
    EXPECT_EQ(workspace.highlights.marks()->boundsOn(0), Rect::at({32, 0}, {16, 16}));
    reload(withSeam());
    EXPECT_THAT(shown("tabs"), HasSubstr("New finding: Collider seam"));
    EXPECT_EQ(workspace.notices.current().value().severity, Severity::Warning);
    EXPECT_EQ(workspace.notices.current().value().text, "Reloaded: 1 change, and a new warning: Collider seam");
}

TEST_F(Panels, TheMapGetsTheRoomAndIgnoresAStray) {
    open(smallCave().place(9, L::gemId, {90'000, 0}));
    EXPECT_GT(workspace.view.camera().zoom, 1);
    press("Tab");
    EXPECT_EQ(workspace.view.canvasArea.size().x, display.x);
    click("File", "top bar");
    press("Esc");
    EXPECT_THAT(shown(), Not(HasSubstr("Open recent")));
}

TEST_F(Panels, AnEmittersValuesCanBeTriedAndCopied) {
    display = {1280, 1600};
    open(T().emit(R"("spread": 90, "start_color_r": 1)"));
    workspace.navigator.select(NodeRef{0, 0});
    EXPECT_THAT(shown("inspector"), HasSubstr("#01c864ff"));
    const Vec2 spread = areaOf("90", "inspector").centre();
    drag(spread, spread + Vec2{40, 0});
    EXPECT_THAT(shown(), hasAll("With the values being tried", "tried, was 90"));
    EXPECT_THAT(shown(), Not(testing::ContainsRegex("tried, was.*tried, was")));
    click("Copy as JSON");
    EXPECT_THAT(ImGui::GetClipboardText(), testing::AllOf(HasSubstr("\"spread\": 1"), Not(HasSubstr("gravity"))));
}

TEST_F(Panels, EastAsianNamesAreDrawnWithASystemFont) {
    open(smallCave().place(9, L::gemId, {60, 20}, R"("name": "宝石ほうせき보석")"));
    click(onMap({68, 28}));
    EXPECT_THAT(shown("inspector"), HasSubstr("宝石ほうせき보석"));
}

TEST_F(Panels, TheSystemsFileDialogIsUsedWhereThereIsOne) {
    host.chosenInDialog = "cave.zip";
    press("Ctrl+O");
    press("Ctrl+Shift+O");
    EXPECT_THAT(host.calls, ElementsAre("choose a file", "open cave.zip", "choose a folder", "open cave.zip"));
    EXPECT_THAT(shown(), Not(HasSubstr("Choose this folder")));
}

} // namespace
} // namespace tilescope::test
