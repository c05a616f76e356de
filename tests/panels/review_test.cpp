#include "model/files/file_source.hpp"
#include "model/files/output_file.hpp"
#include "model/project/image_decoding.hpp"
#include "model/scene/view_options.hpp"
#include "panels/ui/widgets.hpp"
#include "tests/panels/ruling.hpp"
#include "viewer/output/png.hpp"

namespace tilescope::test {

namespace {

class Reviewing : public Ruling {
protected:
    void writeNote(Vec2 at, const char* text) {
        press("N");
        click(onMap(at));
        type(text);
        click("Note", "inspector"); // which leaves the field
        press("V");
    }

    void accept(const char* reason) {
        press("Ctrl+K");
        type(reason);
        click(areaOf("Cancel").centre() - Vec2{ui::em(4), 0}); // the dialog's title also begins with "Accept"
    }

    const std::filesystem::path notesFile = game / "tilescope.notes.json";
    const L broken = smallCave().paint({3, 0}, {0, 0, 9}).paint({4, 0}, {0, 0, 9}).paint({5, 1}, {640, 0, 1});
};

TEST_F(Reviewing, ANoteIsSavedOnRequestAndComesBackWithItsView) {
    openGame(smallCave());
    press("G");
    writeNote({24, 30}, "Sticks ##50% %s");
    EXPECT_FALSE(disk::exists(notesFile));
    const double zoom = workspace.view.camera().zoom;
    click("Save", "tabs");
    click("Show the file");
    EXPECT_THAT(host.calls, ElementsAre("show tilescope.notes.json"));

    openGame(smallCave());
    press("G");
    press("1");
    click("Sticks ##50% %s", "notes");
    EXPECT_TRUE(workspace.view.scene.shows(Overlay::Grid));
    EXPECT_EQ(workspace.view.camera().zoom, zoom);
    EXPECT_EQ(selectedName(), "##50% %s");
}

TEST_F(Reviewing, ANoteIsFlaggedUntilItIsConfirmedAndCanBeTickedOff) {
    openGame(smallCave());
    writeNote({24, 30}, "Sticks");
    smallCave().set(L::map, "/entities/0/x", "26").writeFolder(game);
    reloadGame();
    click("Notes", "tabs");
    EXPECT_THAT(shown("tabs"), hasAll("≠ Sticks", "has changed since the note: place", "1 note not saved"));
    click("It still holds");
    EXPECT_THAT(shown("tabs"), Not(HasSubstr("≠")));

    click(panel("notes").min + 6.0);
    press("Ctrl+Shift+N");
    EXPECT_TRUE(parseNotes(readFile(notesFile)).at(0).done);
    EXPECT_THAT(workspace.screenshots.shownView().markup.notes, IsEmpty());
}

TEST_F(Reviewing, SavingKeepsWhatOthersAddedAndNeverOverwritesADamagedFile) {
    openGame(smallCave());
    writeNote({24, 30}, "Mine");
    writeFile(notesFile, "<<<<<<<");
    press("Ctrl+Shift+N");
    EXPECT_THAT(workspace.notices.current().value().text, HasSubstr("not saved"));
    reloadGame();
    EXPECT_THAT(shown("tabs"), hasAll("The file is left as it is", "Mine"));
    EXPECT_EQ(readFile(notesFile), "<<<<<<<");

    writeFile(notesFile, R"({"notes": [{"map": "Cave", "at": [1, 1], "text": "Theirs"}]})");
    press("Ctrl+Shift+N");
    EXPECT_EQ(parseNotes(readFile(notesFile)).size(), 2);
    EXPECT_EQ(workspace.notes.unsavedCount(), 0);
}

TEST_F(Reviewing, LeavingAsksOnlyAboutWhatWouldBeLost) {
    int times = 0;
    const auto quit = [&] { workspace.leaving.begin(Leaving::Purpose::Quit, [&] { ++times; }); };
    openGame(smallCave());
    press("R");
    drag(onMap({0, 0}), onMap({32, 24}));
    quit();
    EXPECT_THAT(shown(), HasSubstr("1 ruler that no picture or note has"));
    press("Esc");
    press("F12");
    quit();
    EXPECT_EQ(times, 1);

    writeNote({24, 30}, "Mine");
    writeFile(notesFile, "damaged");
    quit();
    click("Save and quit");
    EXPECT_EQ(times, 1) << "the note could not be saved";
    disk::removeFile(notesFile);
    quit();
    click("Save and quit");
    EXPECT_EQ(times, 2);
    EXPECT_THAT(readFile(notesFile), HasSubstr("Mine"));
}

TEST_F(Reviewing, AFindingIsAcceptedWithAReasonShownOnRequestAndRemovedOnceItIsGone) {
    openGame(broken);
    press("F8");
    accept("Secret door");
    EXPECT_THAT(shown("tabs"), testing::AllOf(HasSubstr("1 error"), Not(HasSubstr("Tile tileset missing"))));
    click("✓ 1 accepted");
    EXPECT_THAT(shown("findings"), hasAll("Accepted  (1)", "Tile tileset missing  ·  Secret door"));

    smallCave().writeFolder(game);
    reloadGame();
    click("Findings", "tabs");
    EXPECT_THAT(shown("findings"), HasSubstr("Accepted, and no longer occurs  (1)"));
    click("tile-tileset-missing");
    click("Remove from the baseline");
    EXPECT_THAT(Baseline::read(game / "tilescope.accepted.json").entries(), IsEmpty());
}

TEST_F(Reviewing, AcceptingGoesIntoTheRulesBaselineAndLeavesADamagedOneAlone) {
    openGame(L(broken)
                 .put("tilescope.json", R"({"check": {"baseline": "known.json"}})")
                 .put("known.json", emptyBaselineText()));
    press("F8");
    accept("Meant");
    EXPECT_EQ(Baseline::read(game / "known.json").entries().at(0).reason, "Meant");
    writeFile(game / "known.json", "damaged");
    press("F8");
    accept("Also meant");
    EXPECT_THAT(workspace.notices.current().value().text, HasSubstr("left as it is"));
    EXPECT_EQ(readFile(game / "known.json"), "damaged");
}

TEST_F(Reviewing, F8GoesToTheNextFindingAndF7ToItsNextPlace) {
    openGame(broken);
    EXPECT_THAT(shown("map"), HasSubstr("Cannot be drawn"));
    std::vector<std::string> visited;
    for (const char* key : {"F8", "F7", "F7", "F8", "Shift+F8"}) {
        press(key);
        visited.push_back(selectedName());
    }
    EXPECT_THAT(visited, ElementsAre("Ground 3,0", "Ground 4,0", "Ground 3,0", "Ground 5,1", "Ground 3,0"));
    openGame(smallCave());
    EXPECT_THAT(shown("map"), Not(HasSubstr("Cannot be drawn")));
}

TEST_F(Reviewing, CopiesThePlaceThatIsShownAsABugAndAsAPicture) {
    openGame(broken);
    press("F8");
    press("F7");
    click("Copy as bug");
    EXPECT_THAT(ImGui::GetClipboardText(), hasAll("### Tile tileset missing in map \"Cave\"", "Tile 4,0",
                                                  "one of 2 places", "tilescope check ./game"));
    writeNote({70, 8}, "Hole");
    press("Ctrl+B");
    EXPECT_THAT(ImGui::GetClipboardText(), testing::StartsWith("### Hole\n"));
    press("Ctrl+P");
    EXPECT_EQ(parseView(storedView(host.copiedPicture).value()).markup.notes.at(0).text, "Hole");
    EXPECT_EQ(decodeImage(host.copiedPicture).size, workspace.view.camera().canvas);
}

TEST_F(Reviewing, TheMenusAskForComparisonsAndTheReport) {
    openGame(smallCave());
    click("Changes", "tabs");
    click("Choose…", "tabs");
    click("Since it was opened");
    click("File", "top bar");
    click("Report");
    EXPECT_THAT(host.calls, ElementsAre("compare the opening", "report game-report-001.html"));
    press("Ctrl+Shift+D");
    EXPECT_THAT(shown(), HasSubstr("no git repository"));
}

TEST_F(Panels, EscClearsTheMarks) {
    open(smallCave());
    press("R");
    drag(onMap({0, 0}), onMap({32, 24}));
    press("Esc");
    EXPECT_FALSE(workspace.view.scene.markup.empty()) << "the first leaves the tool";
    press("Esc");
    EXPECT_TRUE(workspace.view.scene.markup.empty());
}

TEST_F(Panels, AScreenshotKeepsItsZoomInASmallerPane) {
    open(smallCave());
    const Vec2 canvas = workspace.view.camera().canvas;
    workspace.restore({.region = Rect::at({0, 0}, canvas * 1.2 / 4.0), .scale = 4});
    EXPECT_EQ(workspace.view.camera().zoom, 4);
    workspace.restore({.region = Rect::at({0, 0}, canvas * 10.0), .scale = 1});
    EXPECT_LT(workspace.view.camera().zoom, 0.1) << "a picture of a whole map is shown whole";
}

TEST_F(Panels, TheTimelineMarksABlankFrameAndPlotsOffsetsAndTheFramesHaveTheirTrims) {
    open(smallCave());
    workspace.navigator.select(ClipRef{0});
    EXPECT_THAT(shown("tabs"), HasSubstr("Offset x +3 Offset y +3"));
    EXPECT_THAT(shown("inspector"), HasSubstr("trim 7, 2"));
    const Image* sheet = workspace.navigator.clip()->frames().front().piece.image;
    open(smallCave().put(sheet->path, Image::blank(sheet->size)));
    workspace.navigator.select(ClipRef{0});
    EXPECT_THAT(shown("tabs"), HasSubstr("blank blank"));
}

TEST_F(Panels, LayersTakesTheRoomThatProjectLeaves) {
    T level;
    for (int layer = 0; layer < 12; ++layer)
        level.set(T::map, "/data/layers/-", R"({"name": "Layer", "type": "tile", "tiles": {}, "z_index": 9})");
    display = {1280, 1000};
    open(level);
    EXPECT_THAT(shown("layers"), HasSubstr("Floor"));
    display = {1280, 500};
    settle();
    EXPECT_EQ(panel("layers").size().y, std::round(ui::em(workspace.preferences.panes.layers)));
}

} // namespace

} // namespace tilescope::test
