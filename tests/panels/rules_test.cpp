#include "model/files/output_file.hpp"
#include "model/walk/jump_shape.hpp"
#include "tests/panels/ruling.hpp"

namespace tilescope::test {
namespace {

TEST_F(Ruling, ARightClickGivesARoleToAllLikeAThingAndOnlySaveWritesIt) {
    DrawnGame files(hall);
    const std::string before = "// Ours\n" + files.files.at(DrawnGame::rulesFile);
    openGame(files.put(DrawnGame::rulesFile, before));
    rightClick(onMap({104, 72}));
    EXPECT_THAT(shown(), hasAll("This tile, wherever it is", "All on the layer Ground", "Only this one"));
    click("deadly");
    EXPECT_TRUE(workspace.view.scene.shows(Overlay::Roles));
    EXPECT_THAT(shown("inspector"), hasAll("deadly, by the rule on line 15", "tile = 8"));
    EXPECT_THAT(shown("tabs"), hasAll("Not saved yet", "2 on this map"));
    EXPECT_EQ(readFile(rulesFile), before);

    click("Save", "tabs");
    EXPECT_THAT(readFile(rulesFile), hasAll(before.substr(0, before.rfind("\"}")),
                                            R"({"is": "deadly", "tiles": ["tileset = sheet", "tile = 8"]})"));
    EXPECT_FALSE(workspace.rules.isEdited());
}

TEST_F(Ruling, ALayerIsGivenARoleInAProjectWithNoRulesFile) {
    openGame(DrawnGame(hall).erase(DrawnGame::rulesFile));
    rightClick(areaOf("Ground", "layers").centre());
    click("solid");
    EXPECT_FALSE(disk::exists(rulesFile));
    EXPECT_THAT(workspace.leaving.unsaved(), ElementsAre("Changes to the rules"));
    press("Ctrl+U");
    EXPECT_THAT(readFile(rulesFile),
                hasAll("// Guessed by tilescope", R"({"is": "solid", "tiles": "layer = Ground"})"));
}

TEST_F(Ruling, ChangesOutlastAnEditOfTheFileAndNeverOverwriteIt) {
    openGame(DrawnGame(hall));
    workspace.rules.remove(0);
    const std::string theirs =
        R"({"rules": [{"is": "ladder", "tiles": []}, {"is": "solid", "tiles": "class = wall"}]})";
    writeFile(rulesFile, theirs);
    workspace.rules.save();
    EXPECT_THAT(workspace.notices.current().value().text, HasSubstr("is not as it was read"));
    EXPECT_EQ(readFile(rulesFile), theirs);
    reloadGame();
    workspace.rules.save();
    EXPECT_EQ(readFile(rulesFile), R"({"rules": [{"is": "ladder", "tiles": []}]})");
}

TEST_F(Ruling, AMistakeInTheFileIsShownAndTheLastGoodRulesStay) {
    openGame(DrawnGame(hall));
    writeFile(rulesFile, "{\n\"rulez\": []}");
    reloadGame();
    EXPECT_THAT(shown("tabs"), hasAll("line 2", "\"rules\"", "solid: tiles with class = wall"));
    workspace.rules.add({Role::Solid});
    EXPECT_FALSE(workspace.rules.isEdited());
}

TEST_F(Ruling, TheFindingsAreThoseThatCheckWouldGive) {
    TestProject files = T().paint({0, 0}, 99);
    openGame(files);
    EXPECT_TRUE(indexOf(workspace.document.findings(), &Finding::code, Code::TileOutsideImage));
    openGame(files.put(DrawnGame::rulesFile, R"({"check": {"ignore": ["tile-outside-image"]}})"));
    EXPECT_FALSE(indexOf(workspace.document.findings(), &Finding::code, Code::TileOutsideImage));
    T().paint({0, 0}, 4).writeFolder(game);
    reloadGame();
    EXPECT_THAT(workspace.document.comparison().value().mended, IsEmpty());
}

TEST_F(Ruling, DeathShowsItsCauseAndOneKeyTriesAgain) {
    openGame(DrawnGame(hall).addRule(R"({"is": "deadly", "tiles": "gid = 9"})"));
    press("K");
    hold({{1, 0}}, 100);
    EXPECT_THAT(shown("inspector"), hasAll("Dies on the tile Ground 6,4", "gid = 9"));
    EXPECT_THAT(shown("map"), HasSubstr("Enter tries again"));
    press("Enter");
    EXPECT_EQ(workspace.play.run()->end(), Vec2(40, 80));
}

TEST_F(Ruling, PlayHasTheDashAndLadders) {
    openGame(DrawnGame({"#    H #", "#    H #", "#S   H #", "########"},
                       R"("runSpeed": 1, "dashSpeed": 1000, "dashTime": 0.064)"));
    press("K");
    hold({.stick = {1, 0}, .dash = true}, 6);
    hold({{0, -1}}, 6);
    EXPECT_THAT(shown("tabs"), hasAll("Dashes", "on a ladder"));
}

TEST_F(Ruling, DraggingTheArcSetsTheJumpAndThePlayerCanBeKept) {
    openGame(DrawnGame(hall, R"("runSpeed": 100, "jumpSpeed": 250)"));
    press("K");
    const JumpSize before = jumpSizeOf(workspace.play.walk().motion).value();
    drag(onMap({40 + before.length / 2, 80 - before.height}), onMap({60, 80 - 63}));
    const JumpSize after = jumpSizeOf(workspace.play.walk().motion).value();
    EXPECT_NEAR(after.height, 64, 0.05);
    EXPECT_EQ(workspace.play.walk().start, Vec2(40, 80));
    drag(onMap({40 + after.length, 80}), onMap({40 + 96, 70}));
    EXPECT_NEAR(jumpSizeOf(workspace.play.walk().motion).value().length, 96, 1.7);

    click("Keep as the game's player", "inspector");
    EXPECT_EQ(workspace.document.rules()->player.motion, workspace.play.walk().motion);
}

TEST_F(Ruling, APresetAndPerFrameNumbersAreOffered) {
    openGame(DrawnGame(hall));
    press("K");
    click("Start from a preset", "inspector");
    click("Double jump");
    EXPECT_EQ(workspace.play.walk().motion.settings.airJumps, 1);
    click("Per frame", "inspector");
    EXPECT_THAT(shown("inspector"), hasAll("62.5", "2.24", "0.2816")); // 140 px/s and 1100 px/s² in steps of 0.016 s
}

TEST_F(Ruling, ReachFollowsASettingARuleAndAnEditAndTellsWhatChanged) {
    openGame(DrawnGame(ledgeOf(3)));
    click("Reach", "tabs");
    click("Search", "tabs");
    awaitReach();
    Walk weaker = workspace.play.walk();
    weaker.motion.settings.jumpSpeed = 100;
    workspace.play.change(weaker);
    awaitReach();
    EXPECT_THAT(shown("tabs"), hasAll("can no longer be reached", "since the last answer"));

    DrawnGame(ledgeOf(3, 'H')).writeFolder(game);
    reloadGame();
    awaitReach();
    EXPECT_THAT(shown("tabs"), HasSubstr("can now be reached"));

    workspace.rules.add({Role::Deadly, TableKind::Tiles, {"class = ladder"}});
    awaitReach();
    EXPECT_THAT(shown("tabs"), HasSubstr("can no longer be reached"));
}

} // namespace
} // namespace tilescope::test
