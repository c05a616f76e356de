#include "model/files/file_source.hpp"
#include "model/files/output_file.hpp"
#include "model/system/disk.hpp"
#include "tests/app/commands.hpp"
#include "tests/support/drawn_game.hpp"

namespace tilescope::test {

namespace {

class GameCommands : public Commands {
protected:
    void write(DrawnGame files, const std::string& tests = "[]") {
        files.set(DrawnGame::rulesFile, "/tests", tests).writeFolder(folder / "game");
    }

    const DrawnGame locked = DrawnGame(corridorOf("$ A S a A G")).withDevices();
};

TEST_F(GameCommands, InitWritesRulesThatPassAndNeverReplacesAFile) {
    DrawnGame(corridorOf("a S A G")).erase(DrawnGame::rulesFile).writeFolder(folder / "game");
    ASSERT_EQ(run({"reach", "@game", "--format", "json"}), Exit::Fine);
    EXPECT_EQ(printed("/guessed"), "true");
    ASSERT_EQ(run({"init", "@game", "-o", "-"}), Exit::Fine);
    const std::string guesses = out;
    EXPECT_FALSE(disk::exists(folder / "game/tilescope.json"));

    ASSERT_EQ(run({"init", "@game"}), Exit::Fine);
    EXPECT_EQ(readFile(folder / "game/tilescope.json"), guesses);
    EXPECT_EQ(run({"test", "@game", "--format", "json"}), Exit::Fine);
    EXPECT_EQ(printed("/guessed"), "false");
    EXPECT_EQ(printed("/results/1/map"), R"("level")");

    writeFile(folder / "game/tilescope.json", "ours");
    EXPECT_EQ(run({"init", "@game"}), Exit::Failed);
    EXPECT_EQ(run({"init", "@game", "-o", "@game/tilescope.json"}), Exit::Failed);
    EXPECT_EQ(readFile(folder / "game/tilescope.json"), "ours");
}

TEST_F(GameCommands, ReachNamesWhatIsHeldAndTheStepThatCannotBeUndone) {
    write(locked);
    ASSERT_EQ(run({"reach", "@game", "--format", "json", "--fail-on", "trap", "--world"}), Exit::Found);
    EXPECT_EQ(printed("/traps/0/holding"), "[]");
    EXPECT_EQ(printed("/traps/0/map"), R"("level")");
    EXPECT_EQ(printed("/traps/0/misstep/kind"), R"("door")");
    const std::string step = printed("/traps/0/misstep/step");
    writeFile(folder / "in.walk.json", printed("/traps/0/walk"));
    ASSERT_EQ(run({"walk", "@game", "@in.walk.json"}), Exit::Fine);
    EXPECT_THAT(out, HasSubstr(R"("kind":"opened","step":)" + step + ","));

    EXPECT_EQ(run({"reach", "@game", "--fail-on", "trap", "--with", "key a"}), Exit::Fine);
    EXPECT_EQ(run({"reach", "@game", "--format", "json", "--without", "key a"}), Exit::Found);
    EXPECT_EQ(printed("/targets/0/blockedBy"), R"(["2"])");
}

TEST_F(GameCommands, ATestWithoutSomethingDoesNotStartWithIt) {
    DrawnGame game = locked;
    game.set(DrawnGame::rulesFile, "/player/with", R"(["key a"])");
    write(game, R"([{"maps": "level"}, {"maps": "level", "without": "key a"}])");
    EXPECT_EQ(run({"test", "@game"}), Exit::Found);
    EXPECT_THAT(out, hasAll("pass  level, with key a", "FAIL  level, without key a"));
}

TEST_F(GameCommands, AFailedTestLeavesAPictureAndAWalkAndSaysHowToSeeThem) {
    write(locked, R"([{"maps": "level", "failOn": "trap"}, {"maps": "level"}])");
    ASSERT_EQ(run({"test", "@game", "--evidence", "@shots"}), Exit::Found);
    EXPECT_THAT(out, hasAll("pass  check", "FAIL  level: Soft-lock at", "--walk", "level.walk.json", "pass  level (2)",
                            "2 of 3 tests passed"));
    EXPECT_THAT(readFile(folder / "shots/level.png"), testing::StartsWith("\x89PNG"));
    EXPECT_EQ(run({"walk", "@game", "@shots/level.walk.json"}), Exit::Fine);
    EXPECT_THAT(out, HasSubstr("opened"));

    write(locked, R"([{"maps": "<&>"}])");
    ASSERT_EQ(run({"test", "@game", "--format", "junit", "-o", "@junit.xml"}), Exit::Found);
    EXPECT_THAT(readFile(folder / "junit.xml"),
                hasAll(R"(tests="2" failures="1")", "<failure message=", "&lt;&amp;&gt;"));
}

TEST_F(GameCommands, TestPlaysSavedWalksAndDrawsGoldenPicturesAgain) {
    const std::string tests = R"([{"walks": "QA/*.walk.json", "pictures": "qa\\golden"}])";
    DrawnGame files(corridorOf("S   G"));
    files.put("qa/right.walk.json", R"({"inputs": [{"steps": 40, "x": 1}], "expect": {"end": [90, 48]}})");
    write(files, tests);
    EXPECT_EQ(run({"test", "@game"}), Exit::Found);
    EXPECT_THAT(out, hasAll("pass  qa/right.walk.json", "there is no such picture"));
    ASSERT_EQ(run({"render", "@game", "--all-maps", "-o", "@game/qa/golden"}), Exit::Fine);
    EXPECT_EQ(run({"test", "@game"}), Exit::Fine) << out;
    EXPECT_EQ(run({"test", "@game", "-o", "@game/qa/right.walk.json"}), Exit::Failed);

    TestProject{readFolder(folder / "game")}.writeZip(folder / "game.zip");
    EXPECT_EQ(run({"test", "@game.zip"}), Exit::Fine) << out;

    write(DrawnGame(corridorOf("S # G")), tests);
    EXPECT_EQ(run({"test", "@game", "--evidence", "@shots"}), Exit::Found);
    EXPECT_THAT(out, hasAll("FAIL  qa/right.walk.json", "Stopped by", "FAIL  qa/golden/level.png", "--like"));
    EXPECT_TRUE(disk::exists(folder / "shots/level.diff.png"));
}

TEST_F(GameCommands, DiffAndReportTellOfPlay) {
    DrawnGame(corridorOf("  A S a   G")).withDevices().writeFolder(folder / "old");
    DrawnGame(corridorOf("  A S a B G")).withDevices().writeFolder(folder / "new");
    EXPECT_EQ(run({"diff", "@old", "@new"}), Exit::Found);
    EXPECT_THAT(out, hasAll("In play, level:", "Goal"));

    write(locked, R"([{"maps": "level", "failOn": "trap"}])");
    run({"report", "@game", "-o", "@page.html"});
    EXPECT_THAT(readFile(folder / "page.html"),
                hasAll(R"(id="game")", "Soft-lock at", "Opens a door with key a", "<svg"));
}

TEST_F(GameCommands, TheBaselineOfTheRulesIsNotWrittenOver) {
    DrawnGame files(corridorOf("S G"));
    files.writeFolder(folder / "game");
    ASSERT_EQ(run({"check", "@game", "--format", "json", "-o", "@game/known.json"}), Exit::Fine);
    const std::string known = readFile(folder / "game/known.json");
    files.set(DrawnGame::rulesFile, "/check", R"({"baseline": "known.json"})").writeFolder(folder / "game");
    EXPECT_EQ(run({"check", "@game", "--format", "json", "-o", "@game/known.json"}), Exit::Failed);
    EXPECT_EQ(readFile(folder / "game/known.json"), known);

    run({"check", "@game"});
    EXPECT_THAT(out, Not(HasSubstr("rule-unused")));
    EXPECT_EQ(run({"check", "@game", "--no-baseline", "--format", "json", "-o", "@game/known.json"}), Exit::Fine);
    EXPECT_THAT(readFile(folder / "game/known.json"), HasSubstr("rule-unused")) << "written anew, it has all again";
}

TEST_F(GameCommands, AWalkThatNamesItsPlayerDoesNotTakeGuessedSettings) {
    DrawnGame(corridorOf("S         G")).erase(DrawnGame::rulesFile).writeFolder(folder / "game");
    const auto endOf = [&](const std::string& fields) {
        writeFile(folder / "a.json", "{" + fields + R"("start": [24, 48], "inputs": [{"steps": 10, "x": 1}]})");
        EXPECT_EQ(run({"walk", "@game", "@a.json"}), Exit::Fine) << err;
        return std::stod(printed("/path/9/0"));
    };
    constexpr double byDefaults = 24 + 10 * 0.016 * 200;
    EXPECT_NEAR(endOf(R"("size": [8, 8],)"), byDefaults, 0.01);
    EXPECT_NEAR(endOf(R"("mode": "platformer",)"), byDefaults, 0.01);
    EXPECT_LT(endOf(""), byDefaults - 1);

    ASSERT_EQ(run({"reach", "@game", "--format", "json"}), Exit::Fine);
    EXPECT_THAT(printed("/targets/0/walk/settings"), HasSubstr("runSpeed")) << "so it outlasts a better guess";
}

} // namespace

} // namespace tilescope::test
