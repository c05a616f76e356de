#include "model/load/load.hpp"
#include "model/walk/walk_file.hpp"
#include "tests/panels/panels.hpp"
#include "tests/support/levels.hpp"

#include <latch>

namespace tilescope::test {
namespace {

class Playing : public Panels {
protected:
    Playing() {
        display = {1280, 1000};
        open(levelOf(rows));
        press("K");
        click(onMap({24, 31}));
    }
    /// In frames of uneven length.
    void hold(Controls controls, int steps) {
        host.held = controls;
        settle();
        for (const std::size_t end = workspace.play.step() + steps;
             workspace.play.step() < end && workspace.play.isMoving();)
            workspace.advance(0.007);
        host.held = {};
        workspace.play.pause();
        settle();
    }

    const Rows rows{"#            #", "#     _      #", "##############"};
};

TEST_F(Playing, TellsWhatStoppedItAndAMendedColliderLetsTheSameInputsThrough) {
    hold({{1, 0}}, 45);
    EXPECT_THAT(shown("inspector"), hasAll("Stopped by", "7.0 px", "soil.collision.json:", "103.2 px"));
    const Walk before = workspace.play.walk();
    reload(levelOf(rows).set(T::shapes, "/tiles/7/shapes/0/vertices", "[[0, 14], [16, 14], [16, 16], [0, 16]]"));
    EXPECT_EQ(workspace.play.walk(), before);
    EXPECT_GT(workspace.play.run()->end().x, 150);
}

TEST_F(Playing, StepsBackAndGoesOnDifferently) {
    hold({{1, 0}}, 12);
    const std::size_t steps = workspace.play.step();
    press(",");
    press(",");
    EXPECT_THAT(shown("tabs"), HasSubstr(fmt::format("Step {} of {}", steps - 2, steps)));
    hold({{-1, 0}}, 3);
    EXPECT_EQ(workspace.play.walk().inputs.back().controls.stick.x, -1);
}

TEST_F(Playing, ARunAndItsTrailOutlastOtherToolsAndACutCanBeUndone) {
    hold({{1, 0}}, 12);
    const Walk whole = workspace.play.walk();
    press("Home");
    press("V");
    EXPECT_EQ(workspace.view.annotations.size(), 1);
    EXPECT_THAT(shown("tabs"), HasSubstr(fmt::format("Step 0 of {}", whole.stepCount())));
    host.held = {{-1, 0}}; // a key that pans the map is still down as Play comes back
    press("K");
    EXPECT_EQ(workspace.play.walk(), whole);

    host.held = {};
    settle();
    hold({{-1, 0}}, 3);
    const Walk cut = workspace.play.walk();
    ASSERT_NE(cut, whole);
    click(onMap({150, 31}));
    click("Undo", "tabs");
    EXPECT_EQ(workspace.play.walk(), cut);
    press("Ctrl+Z");
    EXPECT_EQ(workspace.play.walk(), whole);
    EXPECT_FALSE(workspace.play.canUndo());
}

TEST_F(Playing, ADropThroughArtNamesTheTileAndLeadsToTheFinding) {
    open(levelOf({"#            #", "#            #", "#####::#######", "#####  #######", "##############"}));
    click(onMap({70, 31}));
    hold({{0.25, 0}}, 40);
    EXPECT_THAT(shown("inspector"),
                testing::AllOf(hasAll("Leaves the ground", "Floor 5,2"), Not(HasSubstr("Stopped"))));
    click("Show the finding", "inspector");
    EXPECT_EQ(workspace.navigator.tab, Tab::Findings);
    EXPECT_EQ(selectedName(), "Floor 5,2");
}

TEST_F(Playing, AWalkIsSavedBesideTheOthersAndReplacesNoneUnasked) {
    const std::filesystem::path game = levelOf(rows).put("qa/first.walk.json", "{}").writeFolder(folder / "game");
    workspace.open(Document::of(loadProject(game), game));
    click(onMap({24, 31}));
    hold({{1, 0}}, 12);
    click("Save walk");
    click(areaOf("Cancel").centre() - Vec2{60, 0});
    EXPECT_EQ(readWalk(game / "qa/field-001.walk.json"), workspace.play.finishedWalk());

    press("Ctrl+Shift+S");
    type("first");
    EXPECT_THAT(shown(), hasAll("there already", "Replace"));
    press("Esc");
    EXPECT_EQ(readFile(game / "qa/first.walk.json"), "{}");
}

TEST_F(Playing, TellsWhetherAReplayedWalkPasses) {
    hold({{1, 0}}, 45);
    workspace.replay(workspace.play.finishedWalk());
    EXPECT_THAT(shown("tabs"), HasSubstr("Passes"));
    reload(levelOf({"#            #", "#            #", "##############"}));
    EXPECT_THAT(shown("tabs"), HasSubstr("Fails: the walk ends at"));
}

TEST_F(Playing, TheCameraKeepsTheCharacterNearTheMiddleAtAnyZoom) {
    const auto offCentre = [&] {
        const Rect box = workspace.play.run()->playfield().mover().mapBoxAt(
            workspace.play.run()->stanceAt(workspace.play.step()).feet);
        return length(box.centre() - workspace.view.camera().centre) * workspace.view.camera().zoom;
    };
    for (int step = 0; step < 7; ++step)
        press("+");
    ASSERT_GT(workspace.view.camera().zoom, 20);
    EXPECT_LT(offCentre(), 1);
    hold({{1, 0}}, 8);
    EXPECT_LT(offCentre(), 1);
}

TEST_F(Playing, TakesThePlayerAndTheEntryByTheirNames) {
    const Rows named{"#    A       #", "##############"};
    T level = levelOf(named);
    addArea(level, named, 'A', "entry");
    for (const char* file :
         {"data/character_collision/bat.collision.json", "data/character_collision/player.collision.json"})
        level.put(file, level.files.at(T::character)).set(file, "/name", inQuotes(paths::stemOf(file)));
    workspace.preferences.play.clear();
    open(level);
    EXPECT_EQ(workspace.play.walk().character, "player.collision");
    EXPECT_EQ(workspace.play.walk().start, Vec2(88, 16));
}

TEST_F(Playing, AnotherMapKeepsWhatBlocksAndItsRunCanBeBroughtBack) {
    T two = levelOf(rows);
    two.place(1, 2, {100, 0, 24, 40}).put("data/maps/other.json", two.files.at(T::map));
    open(two);
    Walk walk = workspace.play.walk();
    walk.solid = {workspace.document.project().definitions.at(0).name};
    walk.ignoreLayers = {"Things"};
    workspace.play.change(walk);
    hold({{1, 0}}, 5);
    walk = workspace.play.walk();
    press("PgDn");
    EXPECT_EQ(workspace.play.walk().map, "other");
    EXPECT_EQ(workspace.play.walk().solid, walk.solid);
    EXPECT_EQ(workspace.play.walk().ignoreLayers, walk.ignoreLayers);
    press("Ctrl+Z");
    EXPECT_EQ(workspace.play.walk(), walk);
}

TEST_F(Playing, ANewSettingKeepsTheSolids) {
    hold({{1, 0}}, 5);
    const Mover* mover = &workspace.play.run()->playfield().mover();
    const double before = workspace.play.run()->end().x;
    Walk walk = workspace.play.walk();
    walk.motion.settings.runSpeed = 100;
    workspace.play.change(walk);
    EXPECT_EQ(&workspace.play.run()->playfield().mover(), mover);
    EXPECT_LT(workspace.play.run()->end().x, before);
}

TEST_F(Playing, AKeyThatSteersIsNoShortcutWhateverIsPrintedOnIt) {
    press(KeyPress{.chord = "R", .steers = true});
    EXPECT_TRUE(workspace.isPlaying());
    press("V");
    press(KeyPress{.chord = "O", .steers = true});
    EXPECT_TRUE(workspace.view.scene.shows(Overlay::Outline));
}

TEST_F(Playing, CancellingDoesNotWaitForTheSearch) {
    std::latch cancelled(1);
    ReachSession search(workspace.document, workspace.play, [&](const Project&, const ReachQuery&, Progress& progress) {
        cancelled.wait();
        progress.advance(0);
        return Reach();
    });
    search.start();
    search.cancel();
    EXPECT_FALSE(search.fraction());
    cancelled.count_down();
    search.update(0);
    EXPECT_FALSE(search.result());
}

TEST_F(Playing, AWalkFileThatNestsTooDeeplyIsOnlyANotice) {
    workspace.preferences.play.clear();
    open(levelOf(rows).put("deep.walk.json",
                           R"({"settings": {"step": )" + std::string(200'000, '[') + std::string(200'000, ']') + "}}"));
    click("Replay a walk", "tabs");
    click("deep.walk.json");
    EXPECT_THAT(workspace.notices.current().value().text, hasAll("deep.walk.json", "nests deeper"));
}

TEST_F(Playing, ItsSetupIsRememberedForTheProject) {
    click("platformer", "inspector");
    click("rpg");
    open(levelOf(rows));
    EXPECT_EQ(workspace.play.walk().motion.mode, MoveMode::Rpg);
    EXPECT_EQ(workspace.play.walk().start, Vec2(24, 31));
}

TEST_F(Playing, AResultOfTheSearchPlaysItsWalk) {
    click("Reach", "tabs");
    click("Search", "tabs");
    while (workspace.reach.fraction())
        workspace.advance(0);
    EXPECT_THAT(shown("tabs"), hasAll("1 snag", "S Start", "tells positions apart"));
    click("Snag at", "tabs");
    EXPECT_EQ(workspace.play.run()->end(), workspace.reach.result()->snags.at(0).way.at);
}

} // namespace
} // namespace tilescope::test
