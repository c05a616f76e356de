#include "model/base/lookup.hpp"
#include "model/base/text.hpp"
#include "model/game/guess.hpp"
#include "model/json/json_locator.hpp"
#include "model/load/load.hpp"
#include "model/proof/level_tests.hpp"
#include "model/proof/play_changes.hpp"
#include "tests/support/drawn_game.hpp"
#include "tests/support/ldtk_project.hpp"

namespace tilescope::test {

namespace {

using testing::Contains;

/// "CODE: MESSAGE" for the findings of the rules, but for the unused ones that every drawn game has.
std::vector<std::string> faultsOf(const DrawnGame& files, Code also = Code::KeyMissing) {
    std::vector<std::string> texts;
    for (const Finding& finding : files.game().findings(std::nullopt))
        if (finding.code > Code::RuleUnused || finding.code == also)
            texts.push_back(fmt::format("{}: {}", infoOf(finding.code).name, finding.first().message));
    return texts;
}

TEST(RuleChecks, ABadWarpIsFoundWithoutASearch) {
    const auto warpingTo = [](const Rows& rows) {
        return faultsOf(DrawnGame(corridorOf("S w")).withDevices().withOtherMap(rows));
    };
    EXPECT_THAT(warpingTo(corridorOf(" m ")), IsEmpty());
    EXPECT_THAT(warpingTo(corridorOf("   ")), ElementsAre(hasAll("warp-dangling", R"(named "Mat")")));
    EXPECT_THAT(warpingTo({"###", "#m#", "# #", "###"}), IsEmpty()) << "its head is in the roof by only stepHeight";
    EXPECT_THAT(warpingTo({"#m#", "# #", "#^#", "###"}), ElementsAre(hasAll("arrival-deadly", R"(in "next")")));
    EXPECT_THAT(faultsOf(DrawnGame(corridorOf("S w")).withDevices()),
                ElementsAre(hasAll("warp-dangling", R"(the nearest is "level")")));

    DrawnGame walled(corridorOf("S w ###"));
    walled.addRule(R"({"is": "warp", "entities": "definition = Pipe", "to": "104,48"})");
    EXPECT_THAT(faultsOf(walled), ElementsAre(hasAll("arrival-blocked", "104,48")));
}

TEST(RuleChecks, ADoorWithoutAKeyIsFoundUnlessThePlayerStartsWithIt) {
    DrawnGame files = DrawnGame(corridorOf("b S A B")).withDevices();
    EXPECT_THAT(faultsOf(files), ElementsAre(hasAll("key-missing", R"("key a")")));
    files.set(DrawnGame::rulesFile, "/player/with", R"(["key a"])");
    EXPECT_THAT(faultsOf(files), IsEmpty());
}

TEST(RuleChecks, AnUnusedRuleIsGivenItsLineAndTheNearestValue) {
    DrawnGame files(corridorOf("S G"));
    files.put(DrawnGame::rulesFile, R"({"rules": [ // a comment, which plain JSON would stop at
        {"is": "solid", "tiles": "layer = Ground"},
        {"is": "solid", "tiles": "layer = Grund"},
        {"is": "goal", "entities": "defnition = Goal"},]})");
    EXPECT_THAT(faultsOf(files, Code::RuleUnused), ElementsAre(HasSubstr(R"(the nearest layer is "Ground")"),
                                                               HasSubstr(R"(the nearest is "definition")")));
    const Game game = files.game();
    const std::vector<Finding> findings = game.findings(std::nullopt);
    const Source source = findings.at(indexOf(findings, &Finding::code, Code::RuleUnused).value()).first().source;
    EXPECT_EQ(locate(*game.project->tree, {&source, 1}).at(source).line, 3);
}

std::vector<std::string> rulesGuessedFor(const std::shared_ptr<const Project>& project) {
    std::vector<std::string> texts;
    const Game game = Game::of(project).playable();
    for (const Rule& rule : game.rules->rules)
        texts.push_back(fmt::format("{}: {}", nameOf(rule.role), join(rule.conditions)));
    return texts;
}

TEST(Guesses, GoByTheNamesOfClassesAndSayWhatTheyLeftOut) {
    const auto project = DrawnGame({"a SH=^s G$A", "###########"}).load();
    EXPECT_THAT(rulesGuessedFor(project),
                ElementsAre("solid: class = wall", "one-way: class = shelf", "ladder: class = ladder",
                            "spring: definition = Spring", "deadly: class = spikes", "goal: definition = Goal",
                            "start: definition = Start", "pickup: definition = Key", "door: definition = Door"));
    EXPECT_THAT(guessedRulesText(*project),
                hasAll("// 11 tiles in 1 map\n", R"(//   "entities": "definition = Coin"  (1 entity in 1 map))"));
}

TEST(Guesses, FollowWhatPropertiesReferTo) {
    const auto project = loadProject(sampleFolder("ldtk"));
    EXPECT_THAT(
        rulesGuessedFor(project),
        testing::IsSupersetOf({"warp: definition = Lift", "door: definition = Gate", "pickup: definition = Pickup",
                               "pickup: definition = Lever", "deadly: layer = Ground, name = lava"}));
    const Game game = Game::of(project).playable();
    EXPECT_TRUE(game.rules->isGuessed);
    EXPECT_EQ(game.rules->player.size, Vec2(12, 16)) << "as the miner is drawn, and narrower than a cell";
    Progress progress;
    const std::vector<LevelOutcome> outcomes = runLevelTests(game, levelTestsOf(game), progress);
    ASSERT_EQ(outcomes.size(), 1);
    EXPECT_TRUE(outcomes[0].reach->targets.at(0).reached);
}

TEST(Guesses, AreValidForEveryFormatAndAnyName) {
    for (const char* sample : {"lost", "tilemap", "tiled"}) {
        const auto project = loadProject(sampleFolder(sample));
        const Game game = Game::of(project, RulesFile{{"tilescope.json"}, guessedRulesText(*project)});
        EXPECT_NO_THROW(Playfield(*project, 0, *game.rules, game.rules->player)) << sample;
        EXPECT_FALSE(indexOf(game.findings(std::nullopt), &Finding::code, Code::RuleUnused)) << sample;
    }
    DrawnGame odd({"S::", ":::"});
    odd.set(DrawnGame::map, "/layers/0/name", R"(" \"walls\" */\n{x}")");
    EXPECT_THAT(rulesGuessedFor(odd.load()), Contains(HasSubstr("solid: layer")));
    EXPECT_FALSE(Game::of(loadProject(sampleFolder("lost"))).playable().rules->isGuessed) << "its colliders say enough";
}

std::vector<std::string> testsOf(DrawnGame files, const std::string& entries) {
    files.set(DrawnGame::rulesFile, "/tests", entries);
    const Game game = files.game();
    const std::vector<LevelTest> tests = levelTestsOf(game);
    Progress progress;
    std::vector<std::string> texts;
    for (const LevelOutcome& outcome : runLevelTests(game, tests, progress))
        texts.push_back(
            fmt::format("{} {}: {}", outcome.passed() ? "pass" : "fail", tests[texts.size()].name, outcome.message));
    return texts;
}

TEST(LevelTests, APlaceThatSomeMapsLackIsSkippedThereAndOneThatAllLackFails) {
    const DrawnGame files = DrawnGame(corridorOf("S G #$")).withOtherMap(corridorOf("S G"));
    EXPECT_THAT(testsOf(files, "[]"), ElementsAre(HasSubstr("pass level"), HasSubstr("pass next")));
    EXPECT_THAT(testsOf(files, R"([{"maps": "*", "reach": "Coin"}])"),
                ElementsAre(hasAll("fail level", "Coin"), HasSubstr("pass next")));
    EXPECT_THAT(testsOf(files, R"([{"maps": "N?xt", "avoid": "Boss"}])"),
                ElementsAre(HasSubstr("pass next"), hasAll("fail", "Boss")));
}

TEST(LevelTests, OneThatTriesNothingFails) {
    const DrawnGame files(corridorOf("S  "));
    EXPECT_THAT(testsOf(files, "[]"), ElementsAre(hasAll("fail", "no level was tried")));
    EXPECT_THAT(testsOf(files, R"([{"maps": "level"}, {"maps": "levle"}, {"failOn": "trap"}])"),
                ElementsAre(hasAll("fail", "tries nothing"), hasAll("fail", R"(the nearest is "level")"),
                            hasAll("fail", "tries nothing")));
}

TEST(LevelTests, TheSampleHasItsSoftLock) {
    const auto project = loadProject(sampleFolder("ldtk"));
    const Game game = Game::of(project, findRules(*project, sampleFolder("ldtk"), {}));
    EXPECT_THAT(game.findings(std::nullopt), IsEmpty());
    Progress progress;
    const LevelOutcome outcome = runLevelTests(game, std::vector{levelTestsOf(game).front()}, progress).front();
    EXPECT_TRUE(outcome.reach->targets.at(0).reached);
    ASSERT_EQ(outcome.failures.size(), 1);
    EXPECT_THAT(outcome.message, hasAll("Soft-lock", "Cellar"));
}

TEST(PlayChanges, SayWhatCanNoLongerBeReached) {
    const Game before = DrawnGame(corridorOf("a S A G")).withDevices().game();
    const Game after = DrawnGame(corridorOf("S A a G")).withDevices().game();
    Progress progress;
    const auto between = [&](const Game& one, const Game& other) {
        return playChangesBetween(one, other, diffProjects(*one.project, *other.project), progress);
    };
    const std::vector<PlayChange> lost = between(before, after);
    ASSERT_EQ(lost.size(), 1);
    EXPECT_TRUE(lost[0].isWorse);
    EXPECT_THAT(lost[0].text, hasAll("Goal", "can no longer be reached"));
    EXPECT_FALSE(between(after, before).at(0).isWorse);
    EXPECT_THAT(between(before, before), IsEmpty());
}

TEST(Wildcards, MatchAnyRunAndAnyOneLetter) {
    EXPECT_TRUE(matchesWildcards("*.walk.json", "a.walk.walk.json") && matchesWildcards("l?vel*", "level") &&
                matchesWildcards("**", ""));
    EXPECT_FALSE(matchesWildcards("a*b", "abc") || matchesWildcards("?", "") || matchesWildcards("", "a"));
}

} // namespace

} // namespace tilescope::test
